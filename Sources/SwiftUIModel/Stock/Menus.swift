import TouchEngine
import UIKitModel

/// `contextMenu`.
package struct ContextMenu: Modifier {
  let items: any ViewValue
  let origin: Origin

  package init(_ items: any ViewValue, at origin: Origin) {
    self.items = items
    self.origin = origin
  }

  package func makeBox(around content: Box) -> Box { ContextMenuBox(self, around: content) }
}

final class ContextMenuBox: ModifierBox<ContextMenu> {
  /// Nil where it has no items.
  var menu: Menu? {
    let items = environment.isEnabled ? commands(in: value.items, environment: environment).map(\.menuItem) : []
    return items.isEmpty ? nil : Menu { items }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind("contextMenu"), at: value.origin)
    if region.menuSource == nil { region.menuSource = { [weak self] _ in self?.menu } }
    stage.show(region, at: frame) { content.place(in: frame, offered: offer, on: $0) }
  }
}

/// `Menu`, which is a button of UIKit's over its label.
package struct MenuValue: ViewValue {
  let label: any ViewValue
  let items: any ViewValue
  let origin: Origin
  /// With one, a tap runs it and a hold opens the menu.
  package var primaryAction: (() -> Void)?

  package init(_ label: any ViewValue, items: any ViewValue, at origin: Origin) {
    self.label = label
    self.items = items
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { MenuBox(self, in: graph) }
}

private final class MenuBox: ValueBox<MenuValue>, CommandSource {
  private lazy var button: Control = makeButton()

  private var layout: StackLayout { StackLayout(of: members, along: .horizontal) }
  private var items: [Command] { commands(in: value.items, environment: environment) }

  var commands: [Command] { [Command(title: firstText, isEnabled: environment.isEnabled, kind: .submenu(items))] }

  override func updateContent() { hold(value.label, stackedAlong: .horizontal) }
  override func measure(_ offer: Proposal) -> Size { layout.size(for: offer) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    button.isEnabled = environment.isEnabled
    button.showsMenuAsPrimaryAction = value.primaryAction == nil
    stage.show(region(.kind("Menu"), at: value.origin), at: frame) { stage in
      layout.place(in: frame, offered: offer, on: stage)
      stage.show(button, at: frame)
    }
  }

  private func makeButton() -> Control {
    let button: Control = world.make(.button, className: "UIKitMenuButton", at: value.origin.place)
    button.menuSource = { [weak self] _ in Menu { self?.items.map(\.menuItem) ?? [] } }
    button.on([.touchUpInside]) { [weak self] in self?.value.primaryAction?() }
    return button
  }
}

/// `onDrag` and `draggable`.
package struct Draggable: Modifier, DragSource {
  /// Called as the view lifts.
  let provide: () -> Void
  let origin: Origin

  package init(at origin: Origin, provide: @escaping () -> Void) {
    self.provide = provide
    self.origin = origin
  }

  package var allowsSimultaneousRecognitionDuringLift: Bool { false }

  package func hasItems(at point: Point) -> Bool { true }

  package func tell(_ news: DragNews) {
    if news == .willLift { provide() }
  }

  package func makeBox(around content: Box) -> Box { DraggableBox(self, around: content) }
}

private final class DraggableBox: ModifierBox<Draggable> {
  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind("draggable"), at: value.origin)
    region.setDragSource(environment.isEnabled ? value : nil)
    stage.show(region, at: frame) { content.place(in: frame, offered: offer, on: $0) }
  }
}
