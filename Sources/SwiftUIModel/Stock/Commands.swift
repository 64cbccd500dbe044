import TouchEngine
import UIKitModel

/// What a button comes to where UIKit shows it: in a menu, in an alert, or behind a row.
struct Command {
  enum Kind {
    case action(() -> Void)
    case submenu([Command])
  }

  let title: String
  var isEnabled: Bool = true
  var isCancel: Bool = false
  let kind: Kind

  var action: (() -> Void)? { if case .action(let action) = kind { action } else { nil } }

  func titled(_ new: String) -> Command { Command(title: new, isEnabled: isEnabled, isCancel: isCancel, kind: kind) }

  var menuItem: Menu.Item {
    switch kind {
    case .action(let action): Menu.Item(title, isEnabled: isEnabled, .action(action))
    case .submenu(let commands): Menu.Item(title, isEnabled: isEnabled, .submenu(commands.map(\.menuItem)))
    }
  }
}

/// A view that can stand in a menu.
protocol CommandSource: Box {
  var commands: [Command] { get }
}

extension Node {
  /// What a script calls it by.
  var firstText: String { all(LeafBox.self).lazy.compactMap(\.text).first ?? "" }

  /// Those of the views in the content, which is built for this alone and never laid out.
  func commands(in content: any ViewValue, environment: ViewEnvironment) -> [Command] {
    var inner = environment.forNewScreen
    inner.buttonStyle = .automatic
    var slot = Slot()
    slot.update(to: content, in: inner, of: graph)
    defer { slot.clear() }
    return slot.boxes.flatMap { box in
      let commands = box.all((any CommandSource).self).first?.commands ?? []
      return commands.map { $0.title.isEmpty ? $0.titled(box.firstText) : $0 }
    }
  }
}
