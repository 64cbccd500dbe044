import Interpreter
import TouchEngine
import UIKitModel

/// Tables and their cells, and what collection views share with them.
enum TableBindings {
  static var all: [Binding] {
    [
      Binding("UITableView", listMembers + tableMembers, code: list(of: "Row", cell: "UITableViewCell") + table),
      Binding("UITableViewCell", [cellHighlight], code: reusable + ContentConfigurations.ofCell + cell),
      Binding("UITableViewHeaderFooterView", code: reusable + headerFooter),
      Binding("UITableViewController", code: controller),
    ]
  }

  // MARK: Any list

  static var listMembers: [Native] {
    [
      .action("func _dataSourceDidChange()") { call in
        let view = try call.this(ListView.self)
        let dataSource = call.app()["dataSource"]
        if dataSource.isUnknown { call.runtime.noteLeftOut("this data source", of: view) }
        call.runtime.noteUncalled(Unmodelled.listDelegate, of: dataSource, on: view)
        if view.content == nil { view.content = ListContent(of: view, from: AppListSource(of: view, in: call.runtime)) }
        AppListSource(of: view, in: call.runtime).addRecognizers()
        view.reload()
      },
      DragBindings.ofList,
      .action("func reloadData()") { try $0.this(ListView.self).reload() },
      .action("func _reloadKeepingSelection()") { try $0.content?.reload() },
      .action("func _invalidateSizes()") { try $0.content?.invalidateSizes() },
      Native("var _counts: [Int]") { .array(try $0.content?.counts.map(AppValue.int) ?? []) },
      Native("var _shownPaths: [IndexPath]") {
        .array(try $0.content?.shownCells.map(\.path).map($0.runtime.appValue) ?? [])
      },
      Native("func _paths(in area: CGRect) -> [IndexPath]") { call in
        .array(try call.content?.paths(in: try call.model(0, Rect.self)).map(call.runtime.appValue) ?? [])
      },
      Native("var _shownCells: [UIView]") {
        $0.result(try $0.content?.shownCells.map(\.view) ?? $0.this(ListView.self).visibleCells)
      },
      Native("var _selectedPaths: [IndexPath]") {
        .array(try $0.this(ListView.self).selectedPaths.map($0.runtime.appValue))
      },
      Native("func indexPath(for cell: UIView) -> IndexPath?") { call in
        .optional(try call.content?.path(of: try call.object(call[0])).map(call.runtime.appValue))
      },
      Native("func _path(at point: CGPoint) -> IndexPath?") {
        .optional(try $0.content?.path(at: try $0.model(0)).map($0.runtime.appValue))
      },
      Native("func _frame(of path: IndexPath) -> CGRect?") { call in
        call.result(try call.app(0).path.flatMap { try call.content?.frame(of: $0) }.value)
      },
      // A cell that is dequeued for a path has its size before the data source fills it.
      Native("func _sized(_ cell: Any, for path: IndexPath) -> Any") { call in
        let frame = try call.app(1).path.flatMap { try call.content?.frame(of: $0) }
        if let frame, let cell = call[0].peer as? Cell { cell.resize(to: frame) }
        return call[0]
      },
      .action("func _select(_ path: IndexPath)") { $0.app(0).path.map(try $0.this(ListView.self).select) },
      .action("func _deselect(_ path: IndexPath)") { $0.app(0).path.map(try $0.this(ListView.self).deselect) },
      Native("func _takeSpare(_ key: String) -> UIView?") { $0.result(try $0.content?.takeSpare(try $0.string(0))) },
      .action("func _markReusable(_ view: UIView, as key: String)") {
        try $0.content?.markReusable(try $0.object($0[0]), as: try $0.string(1))
      },
      Native(
        "var backgroundView: UIView?", get: { $0.result(try $0.this(ListView.self).backgroundView) },
        set: { try $0.this(ListView.self).backgroundView = $0.app(0).view }),
      Native(
        "var allowsMultipleSelection: Bool", get: { .bool(try $0.this(ListView.self).allowsMultipleSelection) },
        set: { try $0.this(ListView.self).allowsMultipleSelection = try $0.bool(0) }),
    ]
  }

  /// - Parameters:
  ///   - item: `Row` or `Item`, as UIKit's names have it.
  ///   - cell: The class of its cells.
  /// - Returns: The members that tables and collection views have alike.
  static func list(of item: String, cell: String) -> String {
    """
    weak var dataSource: AnyObject? { didSet { _dataSourceDidChange() } }
    \(DragBindings.listCode)
    var _makers: [String: () -> UIView?] = [:]
    func _register(_ key: String, _ make: @escaping () -> UIView?) { _makers[_isUnknown(key) ? "" : key] = make }
    func _dequeue(_ given: String) -> UIView? {
      let key = _isUnknown(given) ? "" : given
      if let spare = _takeSpare(key) {
        spare.prepareForReuse()
        return spare
      }
      guard let made = _makers[key]?() ?? _makeView(ofClassNamed: key) else { return nil }
      made.reuseIdentifier = given
      _markReusable(made, as: key)
      return made
    }
    func _plainCell() -> UIView { \(cell)() }
    var visibleCells: [\(cell)] { _shownCells }
    var numberOfSections: Int { _counts.count }
    func numberOf\(item)s(inSection section: Int) -> Int { _counts[section] }
    func cellFor\(item)(at path: IndexPath) -> \(cell)? { _shownCells.first { indexPath(for: $0) == path } }
    func indexPathFor\(item)(at point: CGPoint) -> IndexPath? { _path(at: point) }
    func deselect\(item)(at path: IndexPath, animated: Bool) { _deselect(path) }
    func select\(item)(at path: IndexPath?, animated: Bool, scrollPosition: _Outside) {
      if let path { _select(path) } else { for old in _selectedPaths { _deselect(old) } }
    }
    func scrollTo\(item)(at path: IndexPath, at position: ScrollPosition, animated: Bool) {
      if let frame = _frame(of: path) { _scroll(to: frame, x: position._x, y: position._y, animated: animated) }
    }
    \(["insert", "delete", "reload", "reconfigure"].map { verb in
      """
      func \(verb)\(item)s(at paths: [IndexPath], with animation: _Outside = nil) { _reloadKeepingSelection() }
      func \(verb)Sections(_ sections: _Outside, with animation: _Outside = nil) { _reloadKeepingSelection() }
      """
    }.joined(separator: "\n"))
    func move\(item)(at path: IndexPath, to destination: IndexPath) { _reloadKeepingSelection() }

    """
  }

  static var cellHighlight: Native {
    Native(
      "var isHighlighted: Bool", get: { .bool(try $0.this(Cell.self).isHighlighted) },
      set: { call in
        let cell = try call.this(Cell.self)
        call.runtime.setting(cell) { cell.isHighlighted = call.app(0).model() ?? cell.isHighlighted }
      })
  }

  static let reusable: String = """
    var reuseIdentifier: String?
    var _onSelection: (() -> Void)?
    func prepareForReuse() {}

    """

  // MARK: Tables

  private static var tableMembers: [Native] {
    [
      Native(
        "var tableHeaderView: UIView?", get: { $0.result(try $0.this(TableView.self).headerView) },
        set: { try $0.this(TableView.self).headerView = $0.app(0).view }),
      Native(
        "var tableFooterView: UIView?", get: { $0.result(try $0.this(TableView.self).footerView) },
        set: { try $0.this(TableView.self).footerView = $0.app(0).view }),
      Native(
        "var allowsMultipleSelectionDuringEditing: Bool",
        get: { .bool(try $0.this(TableView.self).allowsMultipleSelectionDuringEditing) },
        set: { try $0.this(TableView.self).allowsMultipleSelectionDuringEditing = try $0.bool(0) }),
      Native(
        "var allowsSelectionDuringEditing: Bool",
        get: { .bool(try $0.this(TableView.self).allowsSelectionDuringEditing) },
        set: { try $0.this(TableView.self).allowsSelectionDuringEditing = try $0.bool(0) }),
    ]
  }

  private static let table: String = """
    enum Style { case plain, grouped, insetGrouped }
    enum ScrollPosition {
      case none, top, middle, bottom
      var _x: CGFloat? { nil }
      var _y: CGFloat? { self == .top ? 0 : self == .middle ? 0.5 : self == .bottom ? 1 : nil }
    }
    var style: Style = .plain, sectionHeaderHeight: CGFloat = -1, sectionFooterHeight: CGFloat = -1
    var _staticSections: [(cells: [UITableViewCell], title: String?)] = []
    init(frame: CGRect, style: Style) {
      self.style = style
      super.init(frame: frame)
    }
    convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }
    func register(_ type: AnyClass?, forCellReuseIdentifier key: String) {
      _register(key) { type?.init(style: .default, reuseIdentifier: key) }
    }
    func register(_ type: AnyClass?, forHeaderFooterViewReuseIdentifier key: String) { _register(key) { type?.init(reuseIdentifier: key) } }
    func register(_ nib: UINib?, forCellReuseIdentifier key: String) { _register(key) { nib?._view() } }
    func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier key: String) { _register(key) { nib?._view() } }
    func dequeueReusableCell(withIdentifier key: String) -> UITableViewCell? { _dequeue(key) }
    func dequeueReusableCell(withIdentifier key: String, for path: IndexPath) -> UITableViewCell {
      _sized(_dequeue(key) ?? _Outside.cell, for: path)
    }
    func dequeueReusableHeaderFooterView(withIdentifier key: String) -> UITableViewHeaderFooterView? { _dequeue(key) }
    func _strip(isHeader: Bool, section: Int) -> UIView? {
      let own = isHeader
        ? delegate?.tableView?(self, viewForHeaderInSection: section) : delegate?.tableView?(self, viewForFooterInSection: section)
      if !_isUnknown(own), let own { return own }
      let title = isHeader
        ? dataSource?.tableView?(self, titleForHeaderInSection: section) : dataSource?.tableView?(self, titleForFooterInSection: section)
      return _isUnknown(own) || _isUnknown(title) || title != nil ? UITableViewHeaderFooterView() : nil
    }
    var indexPathsForVisibleRows: [IndexPath]? { _shownPaths }
    var indexPathForSelectedRow: IndexPath? { _selectedPaths.first }
    var indexPathsForSelectedRows: [IndexPath]? { _selectedPaths.isEmpty ? nil : _selectedPaths }
    func rectForRow(at path: IndexPath) -> CGRect { _frame(of: path) ?? .zero }
    """

  private static let cell: String = """
    enum EditingStyle { case none, delete, insert }
    enum CellStyle { case `default`, value1, value2, subtitle }
    init(style: CellStyle, reuseIdentifier: String?) {
      self.reuseIdentifier = reuseIdentifier
      super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
    }
    convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
    lazy var textLabel: UILabel? = contentView._filledWith(UILabel())
    lazy var detailTextLabel: UILabel? = contentView._filledWith(UILabel())
    lazy var imageView: UIImageView? = contentView._filledWith(UIImageView())
    var accessoryType: AccessoryType {
      get { _get("accessoryType") }
      set { _set("accessoryType", to: newValue) }
    }
    var accessoryView: UIView? {
      didSet {
        oldValue?.removeFromSuperview()
        guard !_isUnknown(accessoryView), let view = accessoryView else { return }
        insertSubview(view, aboveSubview: contentView)
        view.autoresizingMask = [.flexibleLeftMargin, .flexibleTopMargin, .flexibleBottomMargin]
        view.center = CGPoint(x: bounds.width - 16 - view.bounds.width / 2, y: bounds.height / 2)
      }
    }
    func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
    func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
    func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    """

  private static let headerFooter: String = """
    lazy var contentView: UIView = _filledWith(UIView())
    lazy var textLabel: UILabel? = contentView._filledWith(UILabel())
    init(reuseIdentifier: String?) {
      self.reuseIdentifier = reuseIdentifier
      super.init(frame: .zero)
    }
    convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }
    """

  private static let controller: String = """
    var _style: UITableView.Style = .plain
    init(style: UITableView.Style) {
      _style = style
      super.init(nibName: nil, bundle: nil)
    }
    convenience init() { self.init(style: .plain) }
    func loadView() { if !_loadViewFromNib() { tableView = UITableView(frame: UIScreen.main.bounds, style: _style) } }
    var tableView: UITableView! {
      get { view }
      set {
        view = newValue
        newValue.dataSource = self
        newValue.delegate = self
      }
    }
    var refreshControl: UIRefreshControl? { get { tableView.refreshControl } set { tableView.refreshControl = newValue } }
    override func setEditing(_ editing: Bool, animated: Bool) {
      super.setEditing(editing, animated: animated)
      tableView.setEditing(editing, animated: animated)
    }
    func numberOfSections(in table: UITableView) -> Int { max(1, table._staticSections.count) }
    func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {
      table._staticSections.isEmpty ? 0 : table._staticSections[section].cells.count
    }
    func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
      table._staticSections[path.section].cells[path.row]
    }
    func _staticCell(at path: IndexPath) -> UITableViewCell? {
      tableView._staticSections.dropFirst(path.section).first?.cells.dropFirst(path.row).first
    }
    func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
      _staticCell(at: path)?._get("rowHeight") ?? table.rowHeight
    }
    func tableView(_ table: UITableView, heightForHeaderInSection section: Int) -> CGFloat { table.sectionHeaderHeight }
    func tableView(_ table: UITableView, heightForFooterInSection section: Int) -> CGFloat { table.sectionFooterHeight }
    func tableView(_ table: UITableView, titleForHeaderInSection section: Int) -> String? {
      table._staticSections.dropFirst(section).first?.title
    }
    """
}

extension Call {
  /// That of the list whose method this is.
  fileprivate var content: ListContent? { get throws { try this(ListView.self).content } }
}
