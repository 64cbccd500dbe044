import TouchEngine

/// `UIPickerView`: for each component a wheel, which is a scroll view that stops on a row.
package final class PickerView: StockView, ScrollOwner {
  /// For each component. A scene that does not say has one of twenty rows.
  var rowCounts: [Int] = [20]
  /// By component. Code can choose a row before the data source has been asked.
  private var selectedRows: [Int: Int] = [:]
  private var needsReload: Bool = false
  private var wheels: [Unowned<ScrollView>] = []

  override package var firesOnTouchesEnded: Bool { false }
  override package var firesThrough: Recognizer? { wheels.first?.object.pan }
  override func intrinsicSize(within width: Double?) -> IntrinsicSize { .picker }

  private var rowHeight: Double { max(1, world[.pickerWheels]) }
  /// Above the first row, when that is in the middle.
  private var padding: Double { (bounds.height - rowHeight) / 2 }

  override package func didLoad() {
    // A dump has UIKit's own.
    if subtree.contains(where: { $0 is ScrollView }) { rowCounts = [] }
    layOutParts()
  }

  package func reload() {
    needsReload = true
    layout.setNeedsLayout()
  }

  package func selectedRow(inComponent component: Int) -> Int { selectedRows[component] ?? 0 }

  /// As from code, which tells no delegate.
  package func select(row: Int, inComponent component: Int) {
    selectedRows[component] = row
    layout.setNeedsLayout()
  }

  override func layOutParts() {
    if exchange(&needsReload, with: false) { rowCounts = call(.pickerRowCounts, []).flatMap([Int].init(value:)) ?? [] }
    let counts = rowCounts.prefix(Self.mostComponents)
    while wheels.count < counts.count { addWheel() }
    let width = bounds.width / Double(max(1, counts.count))
    for (index, wheel) in wheels.map(\.object).enumerated() {
      wheel.isHidden = index >= counts.count
      guard !wheel.isHidden, !wheel.isDragging, !wheel.isDecelerating else { continue }
      wheel.frame = Rect(Double(index) * width, 0, width, bounds.height)
      wheel.contentSize = Size(width, Double(counts[index]) * rowHeight)
      wheel.contentInset = Insets(padding, 0, padding, 0)
      wheel.contentOffset.y = offset(ofRow: selectedRow(inComponent: index)).clamped(to: wheel.limits(.vertical))
    }
  }

  private static var mostComponents: Int { 20 }

  private func addWheel() {
    guard let wheel = partMadeOnDemand(Part("wheel", .pickerWheel)) as? ScrollView else { return }
    wheel.alwaysBounceVertical = true
    wheel.assumptions = [Rule.pickerWheels]
    add(wheel, at: 0)
    wheels.append(Unowned(wheel))
  }

  private func offset(ofRow row: Int) -> Double { Double(row) * rowHeight - padding }
  private func row(at offset: Point) -> Int { max(0, ((offset.y + padding) / rowHeight).rounded().saturatedInt) }

  func willBeginDragging(_ scrollView: ScrollView) {}
  func didScroll(_ scrollView: ScrollView) {}
  func restingOffset(of scrollView: ScrollView, proposed: Point) -> Point { Point(0, offset(ofRow: row(at: proposed))) }

  func didComeToRest(_ scrollView: ScrollView) {
    guard let component = wheels.firstIndex(where: { $0.object === scrollView }) else { return }
    let row = row(at: scrollView.contentOffset)
    selectedRows[component] = row
    world.trace.report(Selection(path: ItemPath(section: component, item: row)), on: self) {
      call(.pickerDidSelect, [.int(row), .int(component)])
    }
  }
}

extension Hook {
  package static let pickerRowCounts: Hook = Hook("rowCounts", [], returning: .array(.int))
  package static let pickerDidSelect: Hook = Hook("didSelectRow", [(["row"], .int), (["component"], .int)])
}

extension Rule {
  fileprivate static let pickerWheels: Constant = Constant(
    "picker.wheels", 32, "pt", .assumed, .project,
    "Each component is a vertical list of rows this high, which stops on one and then sends didSelectRow. A tap does nothing."
  )
}

extension UIClass {
  fileprivate static let pickerWheel: UIClass = UIClass("UIPickerTableView", scrollView)
}

extension Feature {
  static var pickers: Feature {
    let picker = UIClass(
      "UIPickerView", .view, PickerView.self,
      later: [
        .stored(
          "rowCounts", \PickerView.rowCounts, "The number of rows in each component. By default `[20]`.", access: .scene
        )
      ])
    return Feature(classes: [picker], rules: [Rule.pickerWheels], unlistedClasses: [.pickerWheel])
  }
}
