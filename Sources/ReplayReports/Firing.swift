import TouchEngine

extension Record {
  /// What this record shows to have fired: a recognizer's action, a control's `touchUpInside` or `valueChanged`, a
  /// selected cell, a scroll view that began dragging, or any other view that got `touchesEnded`.
  package func fired(in scene: Scene) -> [ObjectID] {
    switch body {
    case .action(let id, _, _, _), .select(let id), .scroll(let id, .willBeginDragging, _, _),
      .control(let id, .touchUpInside, _),
      .control(let id, .valueChanged, _):
      return [id]
    case .touches(let id, .ended, _, _, let chain):
      // Views that merely pass the touch up the chain do not count; one that handles it does.
      let handlers = chain.dropFirst().filter {
        scene[$0].flag("handlesTouches") == true || scene[$0]["touchesEnded"] != nil
      }
      return ([id] + handlers).filter {
        ![UIClass.control, .scrollView, .tableCell, .collectionCell].contains(where: scene[$0].type.isKind)
      }
    default: return []
    }
  }
}
