import Interpreter
import TouchEngine
import UIKitModel

/// A collection view's layout objects. They only hold settings, which `AppListSource` reads.
enum CollectionLayouts {
  static let units: [LibraryUnit] = basic + compositional

  private static let basic: [LibraryUnit] = [
    LibraryUnit(
      "@partial class UICollectionViewLayout: NSObject",
      code: """
        weak var collectionView: UICollectionView?
        init() {}
        init?(coder: NSCoder) {}
        func prepare() {}
        func targetContentOffset(forProposedContentOffset target: CGPoint, withScrollingVelocity: CGPoint) -> CGPoint { target }
        func invalidateLayout() { collectionView?._invalidateSizes() }
        """),
    LibraryUnit(
      "@partial class UICollectionViewFlowLayout: UICollectionViewLayout",
      code: """
        static let automaticSize = CGSize(width: 50, height: 50)
        var itemSize = CGSize(width: 50, height: 50) { didSet { if itemSize != oldValue { invalidateLayout() } } }
        var estimatedItemSize = CGSize.zero, headerReferenceSize = CGSize.zero, footerReferenceSize = CGSize.zero
        var minimumLineSpacing: CGFloat = 10, minimumInteritemSpacing: CGFloat = 10
        var sectionInset = UIEdgeInsets.zero
        var scrollDirection: UICollectionView.ScrollDirection = .vertical
        var collectionViewContentSize: CGSize { collectionView?.contentSize ?? .zero }
        func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
          collectionView?.layoutAttributesForItem(at: path)
        }
        func layoutAttributesForElements(in area: CGRect) -> [UICollectionViewLayoutAttributes]? {
          collectionView?._paths(in: area).compactMap { collectionView?.layoutAttributesForItem(at: $0) }
        }
        """),
    LibraryUnit(
      "@partial class UICollectionViewLayoutAttributes: NSObject",
      code: """
        var indexPath: IndexPath, representedElementKind: String?
        var frame = CGRect.zero
        init(forCellWith path: IndexPath) { indexPath = path }
        init(forSupplementaryViewOfKind kind: String, with path: IndexPath) {
          indexPath = path
          representedElementKind = kind
        }
        var size: CGSize { get { frame.size } set { frame.size = newValue } }
        var center: CGPoint {
          get { CGPoint(x: frame.midX, y: frame.midY) }
          set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
        }
        """),
  ]

  private static let compositional: [LibraryUnit] = [
    LibraryUnit("@partial class UICollectionViewCompositionalLayout: UICollectionViewLayout", code: layout),
    LibraryUnit(
      "@partial final class UICollectionViewCompositionalLayoutConfiguration: NSObject",
      code: "var scrollDirection: UICollectionView.ScrollDirection = .vertical"),
    LibraryUnit(
      "@partial struct NSCollectionLayoutEnvironment",
      code: """
        let contentSize: CGSize
        var container: Self { self }
        var effectiveContentSize: CGSize { contentSize }
        var traitCollection: UITraitCollection { .current }
        """),
    LibraryUnit(
      "@partial struct UICollectionLayoutListConfiguration",
      code: """
        enum Appearance { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
        enum HeaderMode { case none, supplementary, firstItemInSection }
        let appearance: Appearance
        var headerMode: HeaderMode = .none
        typealias SwipeActionsConfigurationProvider = (IndexPath) -> UISwipeActionsConfiguration?
        var leadingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider? = nil
        var trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider? = nil
        """),
    LibraryUnit(
      "struct NSCollectionLayoutDimension",
      code: """
        enum Kind { case absolute, estimated, fractionalWidth, fractionalHeight }
        let _kind: Kind, dimension: CGFloat
        \(["absolute", "estimated", "fractionalWidth", "fractionalHeight"]
          .map { "static func \($0)(_ amount: CGFloat) -> Self { Self(_kind: .\($0), dimension: amount) }" }.joined(separator: "\n"))
        """),
    LibraryUnit(
      "struct NSCollectionLayoutSize",
      code: "let widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension"),
    LibraryUnit(
      "struct NSCollectionLayoutSpacing",
      code: """
        let spacing: CGFloat
        static func fixed(_ spacing: CGFloat) -> Self { Self(spacing: spacing) }
        static func flexible(_ spacing: CGFloat) -> Self { Self(spacing: spacing) }
        """),
    LibraryUnit(
      "@partial class NSCollectionLayoutItem: NSObject",
      code: """
        let layoutSize: NSCollectionLayoutSize
        var contentInsets = NSDirectionalEdgeInsets.zero
        init(layoutSize: NSCollectionLayoutSize, supplementaryItems: _Outside = nil) { self.layoutSize = layoutSize }
        """),
    LibraryUnit(
      "@partial final class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem",
      code: """
        enum Alignment { case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing }
        var alignment: Alignment = .top
        init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: Alignment, absoluteOffset: CGPoint = .zero) {
          self.alignment = alignment
          super.init(layoutSize: layoutSize)
        }
        """),
    LibraryUnit("@partial final class NSCollectionLayoutGroup: NSCollectionLayoutItem", code: group),
    LibraryUnit("@partial final class NSCollectionLayoutSection: NSObject", code: section),
  ]

  private static let layout: String = """
    var configuration = UICollectionViewCompositionalLayoutConfiguration()
    let _provider: (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?
    init(section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration? = nil) {
      _provider = { _, _ in section }
      if let configuration { self.configuration = configuration }
    }
    init(
      sectionProvider: @escaping (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?,
      configuration: UICollectionViewCompositionalLayoutConfiguration? = nil
    ) {
      _provider = sectionProvider
      if let configuration { self.configuration = configuration }
    }
    static func list(using list: UICollectionLayoutListConfiguration) -> UICollectionViewCompositionalLayout {
      UICollectionViewCompositionalLayout { _, environment in .list(using: list, layoutEnvironment: environment) }
    }
    func _section(_ number: Int) -> NSCollectionLayoutSection? {
      _provider(number, NSCollectionLayoutEnvironment(contentSize: collectionView?.bounds.size ?? .zero))
    }
    """

  private static var group: String {
    let makers = ["horizontal", "vertical"].map { axis in
      """
      static func \(axis)(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> NSCollectionLayoutGroup {
        NSCollectionLayoutGroup(layoutSize: layoutSize).then {
          $0._axis = .\(axis)
          $0.subitems = subitems
        }
      }
      static func \(axis)(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup {
        \(axis)(layoutSize: layoutSize, subitems: [subitem]).then { $0._count = count }
      }
      static func \(axis)(layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup {
        \(axis)(layoutSize: layoutSize, subitems: Array(repeating: item, count: count))
      }

      """
    }
    return makers.joined() + """
      var subitems: [NSCollectionLayoutItem] = [], _axis: NSLayoutConstraint.Axis = .horizontal, _count: Int?
      var interItemSpacing: NSCollectionLayoutSpacing? = .fixed(0)
      """
  }

  private static let section: String = """
    enum Behavior { case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered }
    let _group: NSCollectionLayoutGroup
    var _list: UICollectionLayoutListConfiguration?
    var _hasSwipeActions: Bool {
      _list?.leadingSwipeActionsConfigurationProvider != nil || _list?.trailingSwipeActionsConfigurationProvider != nil
    }
    var contentInsets = NSDirectionalEdgeInsets.zero, interGroupSpacing: CGFloat = 0
    var orthogonalScrollingBehavior: Behavior = .none
    var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    init(group: NSCollectionLayoutGroup) { _group = group }
    static func list(using list: UICollectionLayoutListConfiguration, layoutEnvironment: _Outside) -> NSCollectionLayoutSection {
      let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
      let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
      section._list = list
      if list.headerMode == .supplementary {
        section.boundarySupplementaryItems = [.init(layoutSize: size, elementKind: "", alignment: .top)]
      } else if list.appearance == .grouped || list.appearance == .insetGrouped {
        section.contentInsets.top = 35
      }
      if list.appearance == .insetGrouped {
        section.contentInsets.leading = 16
        section.contentInsets.trailing = 16
      }
      return section
    }
    """
}
