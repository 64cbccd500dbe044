import ConstraintSolver
import TouchEngine

/// Keeps one solver in step with the constraints in a tree of views.
///
/// A change only marks its view or its constraint as stale. `solve` then writes their equations again, and tells the
/// solver what differs.
final class LayoutEngine {
  /// For an engine that only measures its root.
  struct Fitting {
    let target: Size
    let priorities: PerAxis<Double>
  }

  private(set) var solver: Solver = Solver()
  /// In the order in which they were first needed.
  private(set) var boxes: [LayoutBox] = []
  /// The items that the last solution had to choose a size or a place for.
  private(set) var ambiguous: [(item: Entity, what: String)] = []

  private unowned let root: View
  private let fitting: Fitting?
  private var boxesByID: [ObjectID: LayoutBox] = [:]
  private var constraintHandles: [ObjectID: [Solver.Handle]] = [:]
  private var authors: [Solver.Handle: Entity] = [:]
  private var staleBoxes: [LayoutBox] = []
  private var staleConstraints: [LayoutConstraint] = []
  private var tieBreakers: [Solver.Handle] = []
  /// Whether the solver has changed since it last solved.
  private var hasChanged: Bool = false
  private var isSolving: Bool = false
  private var hasNews: Bool = false

  init(root: View, fitting: Fitting? = nil) {
    self.root = root
    self.fitting = fitting
    if fitting != nil { _ = box(of: root) }
    take(root)
  }

  var constraintCount: Int { constraintHandles.count }
  var isStale: Bool { hasChanged || !staleBoxes.isEmpty || !staleConstraints.isEmpty }

  /// The constraints, and the views with constraints of their own, that the last solution had to break.
  var broken: [Entity] { solver.broken.compactMap { authors[$0] } }

  // MARK: Changes

  /// Takes in a view with all that it holds.
  func take(_ top: View) {
    for view in top.subtree {
      invalidate(view)
      view.layout.constraints.forEach(invalidate)
    }
  }

  func invalidate(_ view: View) {
    let takesPart = !view.layout.translatesAutoresizingMask || view is StackView
    if let box = takesPart ? box(of: view) : boxesByID[view.id] { markStale(box) }
  }

  /// For a change that can only bear on constraints that refer to the view's frame, insets or offset.
  func invalidateMeasures(of view: View) {
    guard let box = boxesByID[view.id], view.layout.translatesAutoresizingMask || !box.measures.isEmpty else { return }
    markStale(box)
  }

  func invalidate(_ constraint: LayoutConstraint) {
    if constraintHandles[constraint.id] == nil { constraintHandles[constraint.id] = [] }
    staleConstraints.append(constraint)
  }

  private func markStale(_ box: LayoutBox) {
    if !box.isStale { staleBoxes.append(box) }
    box.isStale = true
  }

  /// Takes out a constraint, a guide or one view.
  func forget(_ entity: Entity) {
    let box = boxesByID.removeValue(forKey: entity.id)
    box?.isStale = false
    _ = replace(box?.handles ?? constraintHandles.removeValue(forKey: entity.id) ?? [], with: [], by: entity)
  }

  // MARK: Variables

  func box(of item: Entity) -> LayoutBox {
    if let known = boxesByID[item.id] { return known }
    let box = LayoutBox(item, in: &solver)
    boxesByID[item.id] = box
    boxes.append(box)
    markStale(box)
    return box
  }

  func measure(_ measure: LayoutBox.Measure, of box: LayoutBox) -> Expression {
    if let known = box.measures.first(where: { $0.measure == measure }) { return Expression(known.variable) }
    let variable = solver.newVariable()
    box.measures.append((measure, variable))
    markStale(box)
    return Expression(variable)
  }

  func contentLength(of box: LayoutBox, along axis: Axis) -> Variable {
    if let known = box.contentLength[axis] { return known }
    let variable = solver.newVariable()
    box.contentLength[axis] = variable
    markStale(box)
    return variable
  }

  // MARK: Writing equations

  /// - Returns: Whether that changed the view's equations, so that the last solution no longer fits it.
  func refresh(_ view: View) -> Bool { boxesByID[view.id].map(refresh) ?? false }

  @discardableResult
  private func refresh(_ box: LayoutBox) -> Bool {
    guard box.isStale, let space = box.item.layoutView else { return false }
    box.isStale = false
    var list = EquationList(in: space, for: self)
    if let view = box.view { write(view, box, to: &list) }
    box.writeLowerBounds(to: &list)
    let (handles, didChange) = replace(box.handles, with: list.constraints, by: box.item)
    box.handles = handles
    return didChange
  }

  private func write(_ view: View, _ box: LayoutBox, to list: inout EquationList) {
    let isMeasured = view === root && fitting != nil
    if !isMeasured, view.layout.translatesAutoresizingMask || view is Window {
      box.writeFrame(of: view, in: view === root ? nil : view.superview, to: &list)
    } else {
      box.writeIntrinsicSize(of: view, to: &list)
      if view === root { writeFreeRoot(box, to: &list) }
    }
    view.layout.stock?.writeOwnConstraints(to: &list)
    box.writeMeasures(of: view, to: &list)
  }

  /// A root has no parent to be placed in.
  private func writeFreeRoot(_ box: LayoutBox, to list: inout EquationList) {
    for axis in Axis.allCases {
      list.add(Expression(box.origin[axis]), .equal, Expression(root.untransformedFrame.origin[axis]))
      guard let fitting else { continue }
      list.add(Expression(box.size[axis]), .equal, Expression(fitting.target[axis]), at: fitting.priorities[axis])
    }
  }

  private func refresh(_ constraint: LayoutConstraint) {
    guard let old = constraintHandles[constraint.id], let holder = constraint.holder else { return }
    var list = EquationList(in: holder, for: self)
    constraint.write(to: &list)
    constraintHandles[constraint.id] = replace(old, with: list.constraints, by: constraint).handles
  }

  /// Where only a constant differs, the solver keeps the constraint that it has.
  private func replace(_ old: [Solver.Handle], with new: [Constraint], by author: Entity) -> (
    handles: [Solver.Handle], didChange: Bool
  ) {
    var handles: [Solver.Handle] = []
    for (handle, constraint) in zip(old, new) {
      guard solver[handle]?.hasShape(of: constraint) == true else { break }
      handles.append(handle)
    }
    var didChange = handles.count < max(old.count, new.count)
    for (handle, constraint) in zip(handles, new)
    where solver[handle]?.expression.constant != constraint.expression.constant {
      solver.setConstant(of: handle, to: constraint.expression.constant)
      didChange = true
    }
    for handle in old.dropFirst(handles.count) { solver.remove(handle) }
    for constraint in new.dropFirst(handles.count) {
      let handle = solver.add(constraint)
      authors[handle] = author
      handles.append(handle)
    }
    if didChange { hasChanged = true }
    return (handles, didChange)
  }

  private func refreshAll() {
    // Writing one item's equations can bring in others.
    while !staleBoxes.isEmpty || !staleConstraints.isEmpty {
      for box in exchange(&staleBoxes, with: []) { refresh(box) }
      for constraint in exchange(&staleConstraints, with: []) { refresh(constraint) }
    }
  }

  // MARK: Solving

  /// - Returns: Whether there is a new solution.
  @discardableResult
  func solve() -> Bool {
    // The app's `intrinsicContentSize` may ask for a pass.
    guard !isSolving else { return false }
    isSolving = true
    defer { isSolving = false }
    refreshAll()
    guard hasChanged else { return false }
    boxes.removeAll { boxesByID[$0.item.id] !== $0 }
    for handle in exchange(&tieBreakers, with: []) { solver.remove(handle) }
    ambiguous = []
    for box in boxes where box.wrappingWidth != nil { wrap(box, at: nil) }
    solver.solve()
    settleLengths(along: .horizontal)
    wrapTextThatIsTooWide()
    settleLengths(along: .vertical)
    settlePositions()
    hasChanged = false
    hasNews = true
    return true
  }

  /// Whether there has been a new solution since this was last asked.
  func takeNews() -> Bool { exchange(&hasNews, with: false) }

  private func wrap(_ box: LayoutBox, at width: Double?) {
    box.wrappingWidth = width
    box.isStale = true
    refresh(box)
  }

  private func wrapTextThatIsTooWide() {
    let tooWide = boxes.filter { box in
      guard box.view?.layout.wrapsText == true, let wanted = box.intrinsicSize.lengths.horizontal else {
        return false
      }
      return solver.value(of: box.size.horizontal) < wanted - Self.slack
    }
    for box in tooWide { wrap(box, at: solver.value(of: box.size.horizontal)) }
    if !tooWide.isEmpty { solver.solve() }
  }

  /// What rounding can leave between two lengths that are equal.
  static var slack: Double { 1e-3 }

  // MARK: Ambiguity

  /// Makes each length that is open as small as it can be. Later items count for more, so that the first takes what is left.
  private func settleLengths(along axis: Axis) {
    let open = Set(solver.undetermined(among: boxes.flatMap { $0.lengths(along: axis) }))
    guard !open.isEmpty else { return }
    for (index, box) in boxes.enumerated() {
      for length in box.lengths(along: axis) where open.contains(length) {
        let weight = 1 + Double(index) / Double(boxes.count)
        // A view that holds others grows with them, which must not count against them.
        let priority: Priority = box.view?.subviews.isEmpty == false ? 0.003 : 0.004
        tieBreakers.append(
          solver.add(Constraint(Expression(length), notAbove: priority, notBelow: nil, weight: weight)))
        let dimension = axis == .horizontal ? "width" : "height"
        ambiguous.append((box.item, length == box.size[axis] ? dimension : "content " + dimension))
      }
    }
    solver.solve()
  }

  /// Moves what is loose as near to its parent's origin as it can go without passing it.
  private func settlePositions() {
    let open = Set(solver.undetermined(among: boxes.flatMap { [$0.origin.horizontal, $0.origin.vertical] }))
    guard !open.isEmpty else { return }
    for box in boxes {
      for axis in Axis.allCases where open.contains(box.origin[axis]) {
        tieBreakers.append(solver.add(Constraint(Expression(box.origin[axis]), notAbove: 0.001, notBelow: 0.002)))
        ambiguous.append((box.item, axis == .horizontal ? "x position" : "y position"))
      }
    }
    solver.solve()
  }

  // MARK: Results

  func frame(of view: View) -> Rect? { boxesByID[view.id].map(frame) }

  /// In whole pixels.
  func frame(of box: LayoutBox) -> Rect {
    let origin = Point(value(of: box.origin.horizontal), value(of: box.origin.vertical))
    let rect = Rect(origin: origin, size: Size(value(of: box.size.horizontal), value(of: box.size.vertical)))
    return box.view?.layout.frame(forAlignmentRect: rect) ?? rect
  }

  func frame(of guide: LayoutGuide, in view: View) -> Rect {
    guard let region = guide.region else { return boxesByID[guide.id].map(frame) ?? .zero }
    if region == .scrollContent, let scroll = view as? ScrollView { return Rect(size: scroll.contentSize) }
    return view.bounds.inset(by: view.layout.insets(of: region))
  }

  func value(of variable: Variable) -> Double {
    let scale = root.world.scale
    let pixels = solver.value(of: variable).finite.clamped(-Limits.points, Limits.points) * scale
    // A value that is midway between two pixels goes up, on whichever side of that the arithmetic has left it.
    return (pixels + 0.5 + 1e-6).rounded(.down) / scale
  }
}
