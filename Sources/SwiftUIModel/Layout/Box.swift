import TouchEngine

/// A node that takes part in layout: it answers an offer with its size, and is then given a frame.
package class Box: Node {
  /// For its own content.
  private(set) var environment: ViewEnvironment = ViewEnvironment()
  /// The box whose modifier it is inside.
  weak var wrapper: Box?
  /// Whether it is the whole of a background or an overlay.
  var isLayer: Bool = false
  /// For a trait: where its view has been placed since the last update.
  var lastFrame: Rect?
  private var answers: [(offer: Proposal, size: Size)] = []
  private(set) final var heldRegion: Region?

  override final var boxes: [Box] { [self] }

  override final func update(in environment: ViewEnvironment) {
    environment.window?.didMakeView()
    self.environment = environment
    self.environment.window = nil
    answers = []
    lastFrame = nil
    updateContent()
  }

  override func tearDown() {
    super.tearDown()
    releaseRegion()
  }

  /// What a modifier wraps is no child of its box, and counts here all the same.
  override final func all<Kind>(_ kind: Kind.Type) -> [Kind] { super.all(kind) + (wrapped?.all(kind) ?? []) }

  package final func size(for offer: Proposal) -> Size {
    if let known = answers.first(where: { $0.offer.isSame(as: offer) }) { return known.size }
    let measured = measure(offer)
    let size = Size { measured[$0].clamped(0, .infinity) }
    answers.append((offer, size))
    return size
  }

  /// Gives it the size that it answers, at that place in the room.
  final func place(in room: Rect, at alignment: Alignment, offering offer: Proposal, on stage: Stage) {
    place(in: room.placing(size(for: offer).finite, at: alignment), offered: offer, on: stage)
  }

  // MARK: For subclasses

  func updateContent() {}
  func measure(_ offer: Proposal) -> Size { offer.filled }
  func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {}

  /// For a modifier, what it modifies.
  var wrapped: Box? { nil }
  var ownTrait: (any Trait)? { nil }
  package var layoutPriority: Double { wrapped?.layoutPriority ?? 0 }

  /// What a stack's default spacing finds at its start or its end along the axis.
  func edge(along axis: Axis, isStart: Bool) -> SpacingEdge { wrapped?.edge(along: axis, isStart: isStart) ?? .plain }

  /// Whether what it offers to its content along the axis is meant to be filled; nil if it passes its own offer on.
  func offersRoomToFill(along axis: Axis) -> Bool? { nil }

  // MARK: Tools for subclasses

  /// Itself, and each box that its chain of modifiers holds.
  final var chain: some Sequence<Box> { sequence(first: self, next: \.wrapped) }

  /// Whether a view of unknown size would be meant to take all that it is offered here.
  final func isGivenRoomToFill(along axis: Axis) -> Bool {
    guard let wrapper else { return isLayer }
    return wrapper.offersRoomToFill(along: axis) ?? wrapper.isGivenRoomToFill(along: axis)
  }

  /// Outermost first.
  package final func traits<Kind: Trait>(_ kind: Kind.Type) -> [Kind] { chain.compactMap { $0.ownTrait as? Kind } }

  /// Its one region, which is taken when it is first needed, and again if its name changes.
  final func region(_ name: Region.Name, at origin: Origin) -> Region {
    if let heldRegion, heldRegion.name == name { return heldRegion }
    releaseRegion()
    let region = world.regions.take(name, at: origin.place, for: graph.host)
    heldRegion = region
    return region
  }

  private func releaseRegion() {
    if let region = exchange(&heldRegion, with: nil) { world.regions.giveBack(region) }
  }
}

/// A box for one type of value, which may have views of its own inside.
class ValueBox<Content>: Box {
  private(set) var value: Content
  private var slot: Slot = Slot()
  /// The boxes of the views inside.
  private(set) var members: [Box] = []

  init(_ value: Content, in graph: ViewGraph) {
    self.value = value
    super.init(in: graph)
  }

  override var children: [Node] { slot.nodes }

  /// Whether the new value is the same view as the one that it has.
  func continues(with new: Content) -> Bool { true }

  override final func take(_ value: Any) -> Bool {
    guard let new = value as? Content, continues(with: new) else { return false }
    self.value = new
    return true
  }

  /// Updates the views inside.
  final func hold(_ content: any ViewValue, stackedAlong axis: Axis? = nil, window: LazyWindow? = nil) {
    var inner = environment
    inner.stackAxis = axis
    inner.window = window
    window?.restart()
    var updated = slot
    updated.update(to: content, in: inner, of: graph)
    slot = updated
    members = updated.boxes
  }
}

extension Size {
  /// An infinite answer only says that a view is flexible. No frame can have it.
  var finite: Size { Size { min(self[$0], Limits.points) } }
}
