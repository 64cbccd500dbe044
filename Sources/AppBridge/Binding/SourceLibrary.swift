import Foundation
import Interpreter
import SourceParser
import TouchEngine
import UIKitModel

/// What one of UIKit's classes has for an app's sources, beyond its table. A member is one line here.
struct Binding: Sendable {
  let className: String
  let natives: [Native]
  /// Members in Swift. These can be stored properties and initializers.
  let code: String

  init(_ className: String, _ natives: [Native] = [], code: String = "") {
    self.className = className
    self.natives = natives
    self.code = code
  }

  /// Whether it has a property to take the place of the table's.
  func declares(_ name: String) -> Bool {
    let head = "var \(name):"
    return code.contains(head) || natives.contains { $0.signature.hasPrefix(head) }
  }
}

/// UIKit as a scene with sources has it: classes that code can make and subclass.
///
/// It also has a *stand-in* for each class that is declared nowhere, and that a header or its name shows to be a view, a
/// controller or a recognizer. So the code around a missing class still builds its screen.
package final class SourceLibrary: Library, @unchecked Sendable {
  static let bindings: [Binding] =
    ViewBindings.all + ContentBindings.all + ControlBindings.all + ControllerBindings.all + NavigationBindings.all
    + ScrollBindings.all
    + TableBindings.all + CollectionBindings.all + TabBindings.all + [PageBindings.binding, PickerBindings.binding]
    + HostingLibrary.bindings

  /// The types that are none of the model's classes.
  static let units: [LibraryUnit] =
    ContentBindings.units + TextMeasures.units + ControlBindings.units + ControllerBindings.units
    + BarItemBindings.units
    + CollectionLayouts.units + Diffable.units + ContentConfigurations.units
    + SystemLibrary.units + DeviceSettings.units + BezierPaths.units + ViewAnimations.units + LayerTransforms.units
    + PropertyAnimators.units
    + TransitionBindings.units + PresentationBindings.units + SheetBindings.units + ScrollBindings.units
    + AppListSource.editingUnits + MenuBindings.units + DragBindings.units + EditingBindings.units + PageBindings.units
    + PickerBindings.units + TabBindings.units + AlertBindings.units + OlderNames.units
    + NibBindings.units
    + ObservingLibrary.units + SnapKit.units
    + Combine.units + SwiftUILibrary.units

  package static let shelf: Shelf = UIKitLibrary.makeShelf(binding: bindings, adding: units)

  /// The longest that fits is taken. `View` alone is SwiftUI's.
  private static let suffixes: [String] = [
    "TapGestureRecognizer", "PanGestureRecognizer", "LongPressGestureRecognizer", "GestureRecognizer",
    "TableViewController", "CollectionViewController", "NavigationController", "TabBarController", "ViewController",
    "TableViewCell", "CollectionViewCell", "CollectionReusableView", "CollectionView", "TableView", "ScrollView",
    "TextView",
    "ImageView", "StackView", "SegmentedControl", "TextField", "Button", "Label", "Slider", "Switch", "Control",
    "Window", "View",
  ]
  private static let ofSwiftUI: Set<String> = ["TupleView", "ContentUnavailableView"]

  private let module: Module
  private let objectiveCSuperclasses: [String: String]
  private let lock: NSLock = NSLock()
  private var standIns: [String: LibraryUnit] = [:]

  init(beside module: Module, objectiveCSuperclasses: [String: String]) {
    self.module = module
    self.objectiveCSuperclasses = objectiveCSuperclasses
  }

  package func declarations(named name: String) -> [SourceParser.Declaration] {
    let own = Self.shelf.declarations(named: name)
    guard own.isEmpty, let superclass = superclass(ofMissing: name) else { return own }
    let unit = lock.withLock {
      let unit = standIns[name] ?? LibraryUnit("@foreign @peered @standIn class \(name): \(superclass)")
      standIns[name] = unit
      return unit
    }
    return unit.declarations(named: name)
  }

  private func superclass(ofMissing name: String) -> String? {
    guard name.first?.isUppercase == true, name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }),
      module.declarations(named: name).allSatisfy(\.names.isEmpty)
    else { return nil }
    // A header could inherit in a circle.
    let declared = Array(sequence(first: name) { [self] in objectiveCSuperclasses[$0] }.prefix(32))
    guard declared.count > 1 else { return Self.stockClass(byName: name) }
    let isOfUIKit = declared.last.map {
      $0 != "NSObject" && (UIClass.named($0) != nil || Self.stockClass(byName: $0) != nil)
    }
    return isOfUIKit == true ? declared[1] : nil
  }

  /// SwiftUI's and AppKit's types have such names too.
  private static func stockClass(byName name: String) -> String? {
    guard !ofSwiftUI.contains(name), !name.hasPrefix("NS") else { return nil }
    return suffixes.first { name.hasSuffix($0) && name != $0 }.map { "UI" + $0 }
  }
}
