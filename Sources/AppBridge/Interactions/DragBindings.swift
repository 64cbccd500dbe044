import Interpreter
import TouchEngine
import UIKitModel

/// Lifting items for a drag. Where they are dropped is not modelled.
enum DragBindings {
  static var ofView: Native {
    .action("func _setDragInteraction(_ interaction: Any?)") { call in
      let interaction = call.app(0)
      try call.this(View.self).setDragSource(interaction.isNil ? nil : InteractionDragSource(interaction: interaction))
    }
  }

  static var ofList: Native {
    .action("func _setDraggable(_ isDraggable: Bool)") { call in
      let list = try call.this(ListView.self)
      let source = ListDragSource(source: AppListSource(of: list, in: call.runtime))
      list.setDragSource(call.app(0).model() == true ? source : nil)
    }
  }

  /// Before iOS 15 a phone's list has to ask for drags.
  static let listCode: String = """
    weak var dragDelegate: AnyObject? { didSet { _updateDragging() } }
    var dragInteractionEnabled = Double(UIDevice.current.systemVersion)! >= 15 { didSet { _updateDragging() } }
    func _updateDragging() {
      if _isUnknown(dragDelegate) { return _noteUnmodelled("a drag delegate that is not in the sources") }
      _setDraggable(dragInteractionEnabled && dragDelegate != nil)
    }
    lazy var _dragSession = _DragSession(view: self)

    """

  static let units: [LibraryUnit] =
    ["UIDragInteractionDelegate", "UITableViewDragDelegate", "UICollectionViewDragDelegate"].map {
      .line("protocol \($0): NSObjectProtocol {}")
    } + [
      LibraryUnit(
        "@partial class UIDragItem: NSObject",
        code: """
          var itemProvider: _Outside, localObject: Any?
          init(itemProvider: _Outside) { self.itemProvider = itemProvider }
          """),
      LibraryUnit(
        "@partial final class _DragSession: NSObject",
        code: """
          let view: UIView, _animator = _InstantAnimator()
          var items: [UIDragItem] = [], localContext: Any?, _point = CGPoint.zero
          init(view: UIView) { self.view = view }
          func location(in other: UIView) -> CGPoint { view.convert(_point, to: other) }
          """),
      LibraryUnit(
        "@partial class UIDragInteraction: NSObject, UIInteraction",
        code: """
          weak var delegate: AnyObject?
          weak var view: UIView?
          var _dragSession: _DragSession?, allowsSimultaneousRecognitionDuringLift = false
          var isEnabled = Double(UIDevice.current.systemVersion)! >= 15 { didSet { didMove(to: view) } }
          init(delegate: AnyObject) { self.delegate = delegate }
          func willMove(to new: UIView?) { view?._setDragInteraction(nil) }
          func didMove(to new: UIView?) {
            view = new
            _dragSession = new.map { _DragSession(view: $0) }
            new?._setDragInteraction(isEnabled ? self : nil)
          }
          """),
    ]
}

extension AppObject {
  /// For a session: keeps a delegate's items, and says whether there are any. Unknown ones count.
  fileprivate func take(_ items: AppObject?) -> Bool {
    guard let items else { return false }
    set("items", to: items.value)
    guard items.isUnknown else { return !items.items.isEmpty }
    return runtime.machine.guess(
      Guess("assumed to give items to drag", otherWays: 1), at: runtime.machine.unknownResult) == 0
  }
}

private struct InteractionDragSource: DragSource {
  let interaction: AppObject

  private var session: AppObject { interaction["_dragSession"] }

  var allowsSimultaneousRecognitionDuringLift: Bool {
    interaction["allowsSimultaneousRecognitionDuringLift"].model() ?? false
  }

  func hasItems(at point: Point) -> Bool {
    session.set("_point", to: interaction.runtime.appValue(.point(point)))
    return session.take(ask("itemsForBeginning:", session.value))
  }

  func tell(_ news: DragNews) {
    switch news {
    case .willLift: ask("willAnimateLiftWith:session:", session["_animator"].value, session.value)
    case .willBegin: ask("sessionWillBegin:", session.value)
    case .didEnd: ask("session:didEndWith:", session.value, .newUnknown)
    }
  }

  @discardableResult
  private func ask(_ labels: String, _ arguments: AppValue...) -> AppObject? {
    interaction["delegate"].send("dragInteraction(_:\(labels))", with: [interaction.value] + arguments)
  }
}

private struct ListDragSource: DragSource {
  let source: AppListSource

  private var session: AppObject { source.list["_dragSession"] }

  var allowsSimultaneousRecognitionDuringLift: Bool { false }

  func hasItems(at point: Point) -> Bool {
    guard let path = source.view.content?.path(at: point) else { return false }
    session.set("_point", to: source.runtime.appValue(.point(point)))
    return session.take(ask("itemsForBeginning:at:", session.value, source.runtime.appValue(path)))
  }

  func tell(_ news: DragNews) {
    if news != .willLift { ask(news == .willBegin ? "dragSessionWillBegin:" : "dragSessionDidEnd:", session.value) }
  }

  @discardableResult
  private func ask(_ labels: String, _ arguments: AppValue...) -> AppObject? {
    source.list["dragDelegate"].send("\(source.methodName)(_:\(labels))", with: [source.list.value] + arguments)
  }
}
