import Interpreter
import TouchEngine
import UIKitModel

/// Reading a collection view's layout object.
extension AppListSource {
  private var layout: AppObject { list["collectionViewLayout"] }

  func collectionShape(counts: [Int]) -> ListShape {
    layout.send("prepare()")
    let isFlow = layout.isKind(of: "UICollectionViewFlowLayout")
    guard isFlow || layout.isKind(of: "UICollectionViewCompositionalLayout") else {
      if layout.ownMethod("layoutAttributesForElements(in:)") != nil { return customShape }
      runtime.noteLeftOut("this collection view's layout", of: view)
      return .sections(counts.map(plainRows), axis: .vertical)
    }
    runtime.noteUncalled(
      ["layoutAttributesForElements(in:)"],
      of: layout, on: view)
    let axis: Axis =
      (isFlow ? layout : layout["configuration"])["scrollDirection"].caseName == "horizontal" ? .horizontal : .vertical
    let sections = counts.enumerated().map { isFlow ? flowSection($0, count: $1) : composedSection($0, count: $1) }
    return .sections(sections, axis: axis)
  }

  private func plainRows(_ count: Int) -> ListSection {
    let row = ElementSize(Size(view.bounds.width, 44), estimated: [.vertical])
    return ListSection(.flow(Array(repeating: row, count: count), itemSpacing: 1))
  }

  // MARK: Flow

  private func flowSection(_ number: Int, count: Int) -> ListSection {
    /// The delegate's answer, or else the layout's own setting.
    func setting(_ label: String, or property: String, _ argument: AppValue? = nil) -> AppObject {
      delegate.send("collectionView(_:layout:\(label):)", list.value, layout.value, argument ?? .int(number))
        ?? layout[property]
    }
    let estimate = layout["estimatedItemSize"].model(Size.self) ?? .zero
    let sizes = (0..<count).map { item in
      let answer = setting("sizeForItemAt", or: "itemSize", runtime.appValue(ItemPath(section: number, item: item)))
      return ElementSize(size(answer), estimated: estimate == .zero ? [] : Axis.allCases)
    }
    let itemSpacing = setting("minimumInteritemSpacingForSectionAt", or: "minimumInteritemSpacing").answer(
      estimating: 10, "pt")
    var section = ListSection(.flow(sizes, itemSpacing: itemSpacing))
    section.spacing = setting("minimumLineSpacingForSectionAt", or: "minimumLineSpacing").answer(estimating: 10, "pt")
    section.insets = setting("insetForSectionAt", or: "sectionInset").model() ?? .zero
    section.header = ElementSize(size(setting("referenceSizeForHeaderInSection", or: "headerReferenceSize")))
    section.footer = ElementSize(size(setting("referenceSizeForFooterInSection", or: "footerReferenceSize")))
    return section
  }

  private func size(_ answer: AppObject) -> Size {
    if let known: Size = answer.model() {
      return Size(known.width.clamped(0, Limits.points), known.height.clamped(0, Limits.points))
    }
    let source = runtime.machine.unknownResult
    let factor = Guess.factor(
      ofWay: runtime.machine.guess(Guess("assumed to be 100 pt where it is unknown", otherWays: 2), at: source))
    return Size(answer["width"].number ?? 100 * factor, answer["height"].number ?? 100 * factor)
  }

  // MARK: Compositional

  private func composedSection(_ number: Int, count: Int) -> ListSection {
    guard let stated = layout.send("_section(_:)", .int(number)), stated.isKind(of: "NSCollectionLayoutSection") else {
      runtime.noteLeftOut("a section's layout", of: view)
      return plainRows(count)
    }
    var section = ListSection(.groups(item(stated["_group"], depth: 0), itemCount: count))
    if stated["_hasSwipeActions"].model() != false { view.enableSwipeActions() }
    section.insets = insets(stated["contentInsets"])
    section.spacing = stated["interGroupSpacing"].number ?? 0
    section.isOneLine = stated["orthogonalScrollingBehavior"].caseName != "none"
    if section.isOneLine { runtime.noteUnmodelled("a section's own scrolling", on: view) }
    for strip in stated["boundarySupplementaryItems"].items {
      let size = item(strip, depth: 0).size(in: view.bounds.size)
      if strip["alignment"].caseName?.hasPrefix("bottom") == true {
        section.footer = size
      } else {
        section.header = size
      }
    }
    return section
  }

  private func item(_ stated: AppObject, depth: Int) -> GroupItem {
    let size = stated["layoutSize"]
    var item = GroupItem(
      PerAxis(horizontal: dimension(size["widthDimension"]), vertical: dimension(size["heightDimension"])))
    item.insets = insets(stated["contentInsets"])
    // A group could hold itself.
    guard stated.isKind(of: "NSCollectionLayoutGroup"), depth < 8 else { return item }
    item.subitems = stated["subitems"].items.map { self.item($0, depth: depth + 1) }
    item.axis = stated["_axis"].model() ?? .horizontal
    item.count = stated["_count"].number.map { max(1, $0.saturatedInt) }
    item.spacing = stated["interItemSpacing"]["spacing"].number ?? 0
    return item
  }

  private func dimension(_ stated: AppObject) -> GroupItem.Dimension {
    guard let amount = stated["dimension"].number else { return .estimated(44) }
    return switch stated["_kind"].caseName {
    case "fractionalWidth": .fraction(amount, of: .horizontal)
    case "fractionalHeight": .fraction(amount, of: .vertical)
    case "absolute": .absolute(amount)
    default: .estimated(amount)
    }
  }

  private func insets(_ stated: AppObject) -> Insets {
    let sides = ["top", "leading", "bottom", "trailing"].map { stated[$0].number ?? 0 }
    return Insets(sides[0], sides[1], sides[2], sides[3])
  }

  // MARK: The app's own

  private var customShape: ListShape {
    let contentSize = layout["collectionViewContentSize"].model(Size.self) ?? view.bounds.size
    let area = runtime.appValue(.rect(Rect(size: contentSize)))
    let slots = (layout.send("layoutAttributesForElements(in:)", area)?.items ?? []).compactMap {
      attributes -> ListSlot? in
      guard let path = attributes["indexPath"].path, let frame: Rect = attributes["frame"].model() else { return nil }
      let kind = attributes["representedElementKind"].string
      let element: ListElement =
        kind == nil
        ? .cell(path)
        : kind?.hasSuffix("Footer") == true ? .footer(section: path.section) : .header(section: path.section)
      return ListSlot(element, frame: frame)
    }
    return .placed(slots, contentSize: contentSize)
  }
}
