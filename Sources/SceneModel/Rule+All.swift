import SwiftUIModel
import TouchEngine
import UIKitModel

extension Rule {
  package static var all: [Rule] { ofUIKit + ofSwiftUI }

  package static func named(_ id: String) -> Rule? { all.first { $0.id == id } }
}

extension Constant {
  package static var allConstants: [Constant] { Rule.all.compactMap { $0 as? Constant } }
}
