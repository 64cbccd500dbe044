import Interpreter
import TouchEngine
import UIKitModel

/// Swiping and moving rows.
extension AppListSource {
  private static var commit: String { "tableView(_:commit:forRowAt:)" }
  private static var moveRow: String { "tableView(_:moveRowAt:to:)" }
  private static var rowActions: String { "tableView(_:editActionsForRowAt:)" }

  private static func configurationMethod(for side: SwipeActions.Side) -> String {
    "tableView(_:\(side)SwipeActionsConfigurationForRowAt:)"
  }

  /// Gives the list the recognizers that its delegate and its data source have methods for.
  func addRecognizers() {
    let swiping = [Self.configurationMethod(for: .leading), Self.configurationMethod(for: .trailing), Self.rowActions]
    if swiping.contains(where: delegate.has) || dataSource.has(Self.commit) { view.enableSwipeActions() }
    addMenu()
    if dataSource.has(Self.moveRow) { (view as? TableView)?.enableReordering() }
  }

  // MARK: Moving

  func mayMove(_ path: ItemPath) -> Bool {
    ["tableView(_:canEditRowAt:)", "tableView(_:canMoveRowAt:)"].allSatisfy {
      dataSource.send($0, list.value, runtime.appValue(path))?.answer(usually: true) != false
    }
  }

  func move(_ path: ItemPath, towards proposed: ItemPath) {
    let origin = runtime.appValue(path)
    let question = "tableView(_:targetIndexPathForMoveFromRowAt:toProposedIndexPath:)"
    let end = delegate.send(question, list.value, origin, runtime.appValue(proposed))?.path ?? proposed
    dataSource.send(Self.moveRow, with: [list.value, origin, runtime.appValue(end)], isRecorded: true)
  }

  // MARK: Swiping

  func swipeActions(at path: ItemPath, on side: SwipeActions.Side) -> SwipeActions? {
    let indexPath = runtime.appValue(path)
    guard view is TableView else {
      let section = list["collectionViewLayout"].send("_section(_:)", .int(path.section))
      guard let settings = section?["_list"], !settings.isNil else { return nil }
      return actions(in: settings["\(side)SwipeActionsConfigurationProvider"].call(indexPath), at: path)
    }
    guard dataSource.send("tableView(_:canEditRowAt:)", list.value, indexPath)?.answer(usually: true) != false else {
      return nil
    }
    let stated = delegate.send(Self.configurationMethod(for: side), list.value, indexPath)
    if let stated, !stated.isNil { return actions(in: stated, at: path) }
    return side == .trailing ? olderActions(at: path) : nil
  }

  private func actions(in configuration: AppObject, at path: ItemPath) -> SwipeActions? {
    guard !configuration.isNil else { return nil }
    let stated = configuration["actions"]
    if stated.isUnknown {
      runtime.machine.guess(Guess("assumed to give no swipe actions"), at: runtime.machine.unknownResult)
    }
    let items = stated.items.map { action in
      SwipeActions.Item(title: action["title"].string ?? "") { [self] done in
        let completion = runtime.machine.makeFunction { _ in
          done()
          return .void
        }
        action["handler"].call(action.value, cell(at: path), completion, isRecorded: true)
      }
    }
    return SwipeActions(items, allowsFullSwipe: configuration["performsFirstActionWithFullSwipe"].model() ?? true)
  }

  private func cell(at path: ItemPath) -> AppValue {
    runtime.appValue(ModelValue(view.content?.shownCells.first { $0.path == path }?.view))
  }

  /// Those of `editActionsForRowAt`, or else Delete.
  private func olderActions(at path: ItemPath) -> SwipeActions? {
    let indexPath = runtime.appValue(path)
    if let stated = delegate.send(Self.rowActions, list.value, indexPath), !stated.isNil {
      let items = stated.items.map { action in
        SwipeActions.Item(title: action["title"].string ?? "") { done in
          action["_handler"].call(action.value, indexPath, isRecorded: true)
          done()
        }
      }
      return SwipeActions(items, allowsFullSwipe: true)
    }
    let style = delegate.send("tableView(_:editingStyleForRowAt:)", list.value, indexPath)?.caseName ?? "delete"
    guard style == "delete", dataSource.has(Self.commit) else { return nil }
    let delete = SwipeActions.Item(title: "Delete") { [self] done in
      let arguments = [list.value, runtime.libraryCase(style, of: "UITableViewCell.EditingStyle"), indexPath]
      dataSource.send(Self.commit, with: arguments, isRecorded: true)
      done()
    }
    return SwipeActions([delete], allowsFullSwipe: true)
  }

  static let editingUnits: [LibraryUnit] = [
    LibraryUnit(
      "@partial class UISwipeActionsConfiguration: NSObject",
      code: """
        let actions: [UIContextualAction]
        var performsFirstActionWithFullSwipe = true
        init(actions: [UIContextualAction] = []) { self.actions = actions }
        """),
    LibraryUnit(
      "@partial class UIContextualAction: NSObject",
      code: """
        enum Style { case normal, destructive }
        typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void
        let style: Style, handler: Handler
        var title: String?
        init(style: Style, title: String?, handler: @escaping Handler) {
          self.style = style
          self.title = title
          self.handler = handler
        }
        """),
    LibraryUnit(
      "@partial class UITableViewRowAction: NSObject",
      code: """
        var title: String?
        let _handler: (UITableViewRowAction, IndexPath) -> Void
        init(style: _Outside, title: String?, handler: @escaping (UITableViewRowAction, IndexPath) -> Void) {
          self.title = title
          _handler = handler
        }
        """),
  ]
}
