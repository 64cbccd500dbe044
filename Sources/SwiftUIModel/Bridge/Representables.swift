import TouchEngine
import UIKitModel

/// A `UIViewRepresentable`, a `UIViewControllerRepresentable` or a `UIGestureRecognizerRepresentable`.
package protocol Representable {
  /// Its type's name.
  var identity: String { get }
  var inputs: any Opaque { get }
  /// Runs the app's `make` method. Nil if that gives something unknown.
  func make(in scope: Scope) -> Entity?
  func update(_ entity: Entity, in scope: Scope)
  func dismantle(_ entity: Entity, in scope: Scope)
  /// Nil leaves it to SwiftUI.
  func size(of entity: Entity, for offer: Proposal, in scope: Scope) -> Size?
}

/// The object of UIKit's that one representable has made.
private final class Represented {
  private let scope: Scope
  private(set) var entity: Entity?
  private var isMade: Bool = false

  init(in graph: ViewGraph) { scope = Scope(in: graph) }

  /// The state holds an environment, which holds the scope.
  deinit { scope.end() }

  func update(with representable: any Representable, in environment: ViewEnvironment) {
    scope.refresh(inputs: representable.inputs, in: environment) {
      if !exchange(&isMade, with: true) { entity = representable.make(in: scope) }
      if let entity { representable.update(entity, in: scope) }
    }
  }

  func size(with representable: any Representable, for offer: Proposal) -> Size? {
    entity.flatMap { representable.size(of: $0, for: offer, in: scope) }
  }

  func end(with representable: any Representable) {
    if let entity { representable.dismantle(entity, in: scope) }
    scope.end()
  }
}

package struct RepresentedView: ViewValue {
  let representable: any Representable
  let origin: Origin

  package init(_ representable: any Representable, at origin: Origin) {
    self.representable = representable
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { RepresentedViewBox(self, in: graph) }
}

private final class RepresentedViewBox: ValueBox<RepresentedView> {
  private lazy var represented: Represented = Represented(in: graph)

  private var controller: ViewController? { represented.entity as? ViewController }
  private var view: View? { controller?.loadedView ?? represented.entity as? View }

  override func continues(with new: RepresentedView) -> Bool {
    new.representable.identity == value.representable.identity
  }

  override func updateContent() {
    represented.update(with: value.representable, in: environment)
    if view == nil { hold(Leaf(value.representable.identity, .flexible, at: value.origin)) }
  }

  /// A view keeps its intrinsic length where it resists the offer, and otherwise takes that.
  override func measure(_ offer: Proposal) -> Size {
    if let stated = represented.size(with: value.representable, for: offer) { return stated }
    guard let layout = view?.layout, controller == nil else { return offer.filled }
    let intrinsic = layout.intrinsicLengths(within: offer.horizontal.flatMap { $0.isFinite && $0 > 0 ? $0 : nil })
    return Size { axis in
      guard let offered = offer[axis], let own = intrinsic[axis] else { return offer[axis] ?? intrinsic[axis] ?? 0 }
      let resistance = offered > own ? layout.hugging[axis] : layout.compressionResistance[axis]
      return resistance >= LayoutPriority.high ? own : offered
    }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    guard let view else { return OverlapLayout(boxes: members).place(in: frame, on: stage) }
    if let controller { graph.adopt(controller) }
    if !view.layout.translatesAutoresizingMask { view.layout.translatesAutoresizingMask = true }
    stage.host(view, at: frame, safeArea: stage.systemInsets(of: frame))
  }

  override func tearDown() {
    super.tearDown()
    represented.end(with: value.representable)
    controller?.removeFromParent()
  }
}

/// `gesture(_:)` with a `UIGestureRecognizerRepresentable`.
package struct RepresentedRecognizer: Modifier {
  let representable: any Representable
  let origin: Origin

  package init(_ representable: any Representable, at origin: Origin) {
    self.representable = representable
    self.origin = origin
  }

  package func makeBox(around content: Box) -> Box { RepresentedRecognizerBox(self, around: content) }
}

private final class RepresentedRecognizerBox: ModifierBox<RepresentedRecognizer> {
  private lazy var represented: Represented = Represented(in: graph)

  override func updateContent() { represented.update(with: value.representable, in: environment) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind("gestureArea"), at: value.origin)
    if let recognizer = represented.entity as? Recognizer {
      if !environment.isEnabled { region.remove(recognizer) }
      if environment.isEnabled, recognizer.view !== region { region.add(recognizer) }
    }
    stage.show(region, at: frame) { content.place(in: frame, offered: offer, on: $0) }
  }

  override func tearDown() {
    super.tearDown()
    represented.end(with: value.representable)
  }
}
