import Interpreter

/// Collection views, their cells and their controller.
enum CollectionBindings {
  static var all: [Binding] {
    [
      Binding(
        "UICollectionView", TableBindings.listMembers,
        code: TableBindings.list(of: "Item", cell: "UICollectionViewCell") + view),
      Binding(
        "UICollectionViewCell", [TableBindings.cellHighlight],
        code: TableBindings.reusable + ContentConfigurations.ofCell),
      Binding("UICollectionReusableView", code: TableBindings.reusable),
      Binding("UICollectionViewController", code: controller),
    ]
  }

  private static let view: String = """
    static let elementKindSectionHeader = "UICollectionElementKindSectionHeader"
    static let elementKindSectionFooter = "UICollectionElementKindSectionFooter"
    enum ScrollDirection { case vertical, horizontal }
    struct ScrollPosition: OptionSet {
      let rawValue: Int
      static let top = Self(rawValue: 1), centeredVertically = Self(rawValue: 2), bottom = Self(rawValue: 4)
      static let left = Self(rawValue: 8), centeredHorizontally = Self(rawValue: 16), right = Self(rawValue: 32)
      var _x: CGFloat? { contains(.left) ? 0 : contains(.centeredHorizontally) ? 0.5 : contains(.right) ? 1 : nil }
      var _y: CGFloat? { contains(.top) ? 0 : contains(.centeredVertically) ? 0.5 : contains(.bottom) ? 1 : nil }
    }
    override func _proposeTarget(_ target: CGPoint, velocity: CGPoint) -> CGPoint {
      collectionViewLayout.targetContentOffset(forProposedContentOffset: target, withScrollingVelocity: velocity)
    }
    struct CellRegistration<Cell, Item> {
      var cellNib: UINib? = nil
      let handler: (Cell, IndexPath, Item) -> Void
      let _key = UUID().uuidString
      func _make() -> UIView? { cellNib?._view() ?? _makeView(of: Cell.self) ?? UICollectionViewListCell() }
    }
    struct SupplementaryRegistration<Supplementary> {
      var supplementaryNib: UINib? = nil
      let elementKind: String, handler: (Supplementary, String, IndexPath) -> Void
      let _key = UUID().uuidString
      func _make() -> UIView? { supplementaryNib?._view() ?? _makeView(of: Supplementary.self) ?? UICollectionViewListCell() }
    }
    var collectionViewLayout: UICollectionViewLayout = UICollectionViewFlowLayout() { didSet { _adoptLayout() } }
    init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
      collectionViewLayout = layout
      super.init(frame: frame)
      _adoptLayout()
    }
    func _adoptLayout() {
      collectionViewLayout.collectionView = self
      _delegateDidChange()
      if !_isUnknown(collectionViewLayout), let composed = collectionViewLayout as? UICollectionViewCompositionalLayout {
        if composed.configuration.scrollDirection == .horizontal { alwaysBounceHorizontal = true } else { alwaysBounceVertical = true }
      }
      _invalidateSizes()
    }
    func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil) {
      collectionViewLayout = layout
      completion?(true)
    }
    func register(_ type: AnyClass?, forCellWithReuseIdentifier key: String) { _register(key) { type?.init(frame: .zero) } }
    func register(_ nib: UINib?, forCellWithReuseIdentifier key: String) { _register(key) { nib?._view() } }
    func register(_ type: AnyClass?, forSupplementaryViewOfKind: String, withReuseIdentifier key: String) {
      register(type, forCellWithReuseIdentifier: key)
    }
    func register(_ nib: UINib?, forSupplementaryViewOfKind: String, withReuseIdentifier key: String) { _register(key) { nib?._view() } }
    func dequeueReusableCell(withReuseIdentifier key: String, for path: IndexPath) -> UICollectionViewCell {
      _sized(_dequeue(key) ?? _Outside.cell, for: path)
    }
    func dequeueReusableSupplementaryView(ofKind: String, withReuseIdentifier key: String, for path: IndexPath) -> UICollectionReusableView {
      _dequeue(key) ?? _Outside.view
    }
    func _dequeue(using registration: Any) -> UIView {
      if _isUnknown(registration) { return registration }
      _register(registration._key) { registration._make() }
      return _dequeue(registration._key)
    }
    func dequeueConfiguredReusableCell(using registration: Any, for path: IndexPath, item: Any?) -> UICollectionViewCell {
      let cell = _sized(_dequeue(using: registration), for: path)
      registration.handler(cell, path, item)
      return cell
    }
    func dequeueConfiguredReusableSupplementary(using registration: Any, for path: IndexPath) -> UICollectionReusableView {
      let view = _dequeue(using: registration)
      registration.handler(view, registration.elementKind, path)
      return view
    }
    func _strip(isHeader: Bool, section: Int) -> UIView? {
      let kind = isHeader ? UICollectionView.elementKindSectionHeader : UICollectionView.elementKindSectionFooter
      let own = dataSource?.collectionView?(self, viewForSupplementaryElementOfKind: kind, at: IndexPath(item: 0, section: section))
      return _isUnknown(own) ? UICollectionReusableView() : own
    }
    var indexPathsForVisibleItems: [IndexPath] { _shownPaths }
    var indexPathsForSelectedItems: [IndexPath]? { _selectedPaths }
    func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
      guard let frame = _frame(of: path) else { return nil }
      return UICollectionViewLayoutAttributes(forCellWith: path).then { $0.frame = frame }
    }
    var _moving: (origin: IndexPath, end: IndexPath)?
    func beginInteractiveMovementForItem(at path: IndexPath) -> Bool {
      guard dataSource?.collectionView?(self, canMoveItemAt: path) ?? true else { return false }
      _moving = (path, path)
      return true
    }
    func updateInteractiveMovementTargetPosition(_ point: CGPoint) {
      if let path = indexPathForItem(at: point) { _moving?.end = path }
    }
    func cancelInteractiveMovement() { _moving = nil }
    func endInteractiveMovement() {
      defer { _moving = nil }
      guard let (origin, end) = _moving, origin != end else { return }
      dataSource?.collectionView?(self, moveItemAt: origin, to: end)
      _reloadKeepingSelection()
    }
    func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
      updates?()
      if let completion { _schedule(after: 0) { completion(true) } }
      _invalidateSizes()
    }
    """

  private static let controller: String = """
    var _layout: UICollectionViewLayout = UICollectionViewFlowLayout()
    var _collectionView: UICollectionView?
    init(collectionViewLayout layout: UICollectionViewLayout) {
      _layout = layout
      super.init(nibName: nil, bundle: nil)
    }
    func loadView() {
      if _loadViewFromNib() {
        _collectionView = viewIfLoaded as? UICollectionView
      } else {
        _loadStockView()
        collectionView = UICollectionView(frame: view.bounds, collectionViewLayout: _layout)
      }
    }
    var collectionViewLayout: UICollectionViewLayout { collectionView.collectionViewLayout }
    var collectionView: UICollectionView! {
      get {
        loadViewIfNeeded()
        return _collectionView ?? view
      }
      set {
        _collectionView?.removeFromSuperview()
        _collectionView = view._filledWith(newValue)
        newValue.dataSource = self
        newValue.delegate = self
      }
    }
    """
}
