import Interpreter
import SwiftUIModel
import TouchEngine

/// Navigation stacks, their bars, and tab views.
enum NavigationLibrary {
  static var units: [LibraryUnit] {
    [
      .view("NavigationStack<Data, Root>", [stack]),
      .view(
        "NavigationView<Content>",
        code: "init(@ViewBuilder content: () -> View) { self.init(_as: NavigationStack(root: content)) }"),
      .view("NavigationSplitView<Sidebar, Content, Detail>", code: splitView),
      .view("NavigationLink<Label, Destination>", links, code: linkForms),
      LibraryUnit("struct NavigationPath: Equatable", code: path),
      .view("ToolbarItem<ID, Content>", [toolbarItem]), .line("typealias ToolbarItemGroup = ToolbarItem"),
      .line("typealias ToolbarContent = View"), .line("typealias ToolbarContentBuilder = ViewBuilder"),
      .view(
        "ToolbarSpacer",
        code: "init(_ sizing: _Outside = nil, placement: _Outside = nil) { self.init(_as: EmptyView()) }"),
      .line("enum ToolbarItemPlacement { case \(placementNames.joined(separator: ", ")) }"),
      .line("enum ToolbarPlacement { case automatic, navigationBar, tabBar, bottomBar }"),
      .line("enum _TitleDisplayMode { case automatic, inline, inlineLarge, large }"),
      .view("TabView<SelectionValue, Content>", [tabView]), .view("Tab<Value, Content, Label>", code: tab),
      .line("typealias TabContent = View"), .line("typealias TabContentBuilder = ViewBuilder"),
      LibraryUnit("extension View", destinations + bars + tabs, code: ofView),
      LibraryUnit(
        "extension TabViewStyle",
        code: "static func page(indexDisplayMode: _Outside) -> PageTabViewStyle { PageTabViewStyle() }"),
      LibraryUnit("extension PageTabViewStyle", code: "init(indexDisplayMode: _Outside) {}"),
    ] + LibraryUnit.styles("TabViewStyle", ["automatic": "DefaultTabViewStyle", "page": "PageTabViewStyle"])
  }

  // MARK: Stacks

  private static var stack: Native {
    .view("init(path: Binding<Any>? = nil, @ViewBuilder root: () -> View)") { call in
      var stack = NavigationStackValue(root: try call.built(1), at: call.origin)
      let binding = call.app(0)
      guard !binding.isNil, !binding.bound.isUnknown else { return stack }
      let isErased = binding.bound.typeName == "NavigationPath"
      let values = (isErased ? binding.bound["_values"] : binding.bound).items.map { Held($0.value) }
      stack.path = (
        values,
        { new in
          let list = AppValue.array(new.map(\.appValue))
          binding.setBound(isErased ? binding.runtime.machine.makeStructure("NavigationPath", [list]) : list)
        }
      )
      return stack
    }
  }

  /// On a phone it is a stack that starts at its sidebar.
  private static let splitView: String = """
    init(columnVisibility: _Outside = nil, @ViewBuilder sidebar: () -> View, content: (() -> View)? = nil, detail: () -> View) {
      self.init(_as: NavigationStack(root: sidebar)._unmodelled("the columns of a NavigationSplitView"))
    }
    """

  private static let path: String = """
    var _values: [Any] = []
    init() {}
    init(_ values: Any) { _values = values.map { $0 } }
    var count: Int { _values.count }
    var isEmpty: Bool { _values.isEmpty }
    mutating func append(_ value: Any) { _values.append(value) }
    mutating func removeLast(_ count: Int = 1) { _values.removeLast(count) }
    """

  private static var links: [Native] {
    [
      .view("init(@ViewBuilder destination: () -> View, @ViewBuilder label: () -> View)") {
        try $0.link(to: .view($0.deferred(0)))
      },
      .view("init(destination: View, @ViewBuilder label: () -> View)") { try $0.link(to: .view($0.view(0))) },
      .view("init(value: Any?, @ViewBuilder label: () -> View)") { call in
        let link = try call.link(to: .value(Held(call[0].unwrapped)))
        return EnvironmentChange(link) { [isDisabled = call.app(0).isNil] in if isDisabled { $0.isEnabled = false } }
      },
    ]
  }

  private static let linkForms: String = """
    init(_ title: String, @ViewBuilder destination: () -> View) { self.init(destination: destination, label: { Text(title) }) }
    init(_ title: String, destination: View) { self.init(destination: destination, label: { Text(title) }) }
    init(_ title: String, value: Any?) { self.init(value: value) { Text(title) } }
    init(isActive: Binding<Bool>, @ViewBuilder destination: () -> View, @ViewBuilder label: () -> View) {
      let button = Button(action: { isActive.wrappedValue = true }, label: label)
      self.init(_as: button.navigationDestination(isPresented: isActive, destination: destination))
    }
    init(destination: View, isActive: Binding<Bool>, @ViewBuilder label: () -> View) {
      self.init(isActive: isActive, destination: { destination }, label: label)
    }
    init(destination: View, tag: Any, selection: Binding<Any>, @ViewBuilder label: () -> View) {
      let isActive = Binding(get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? tag : nil })
      self.init(destination: destination, isActive: isActive, label: label)
    }
    """

  private static var destinations: [Native] {
    [
      .annotation("navigationDestination(for type: Any, @ViewBuilder destination: (Any) -> View)") { call in
        let content = call.app(1)
        let span = call.machine.calledName
        let type: SwiftType? = if case .type(let type) = call[0].unwrapped { type } else { nil }
        return TypedDestination { pushed in
          let value = pushed.appValue
          let fits = value.isUnknown || type.map { content.runtime.machine.isInstance(value, of: $0) } == true
          return fits ? content.view(with: [value], at: span) : nil
        }
      },
      .wrapper("navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> View)") { call in
        let binding = call.app(0)
        let isPresented = call.flag(binding.bound, label: "isPresented", usually: false)
        return PresentedDestination(call.view(), isPresented: isPresented, destination: call.deferred(1)) {
          binding.setBound(.bool(false))
        }
      },
      .wrapper("navigationDestination(item: Binding<Any>, @ViewBuilder destination: (Any) -> View)") { call in
        let binding = call.app(0)
        let item = call.presentedItem(0)
        let destination = item.map { call.deferred(1, with: $0) } ?? GroupValue()
        return PresentedDestination(call.view(), isPresented: item != nil, destination: destination) {
          binding.setBound(.null)
        }
      },
    ]
  }

  // MARK: Bars

  private static let placementNames: [String] = [
    "automatic", "principal", "navigation", "primaryAction", "secondaryAction", "status", "confirmationAction",
    "cancellationAction", "destructiveAction", "keyboard", "topBarLeading", "topBarTrailing", "navigationBarLeading",
    "navigationBarTrailing", "bottomBar",
  ]

  private static var toolbarItem: Native {
    .view("init(id: _Outside = nil, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> View)") {
      call in
      let placement: BarPlacement =
        switch call.app(1).caseName {
        case "navigation", "cancellationAction", "topBarLeading", "navigationBarLeading": .leading
        case "principal": .middle
        case "bottomBar", "status": .bottom
        case "keyboard": .nowhere
        default: .trailing
        }
      return BarItemValue(try call.built(2), at: placement)
    }
  }

  private static var bars: [Native] {
    [
      .annotation("navigationTitle(_ title: Any)") { _ in BarSetting.hasTitle },
      .annotation("navigationBarTitleDisplayMode(_ mode: _TitleDisplayMode)") {
        BarSetting.isTitleLarge($0.app(0).caseName?.hasPrefix("inline") != true)
      },
      .annotation("navigationBarBackButtonHidden(_ isHidden: Bool = true)") {
        BarSetting.hidesBackButton($0.flag(0, usually: false))
      },
      .annotation("navigationBarHidden(_ isHidden: Bool)") {
        BarSetting.hidesNavigationBar($0.flag(0, usually: false))
      },
      .annotation("_hidingTabBar(_ isHidden: Bool)") { BarSetting.hidesTabBar($0.flag(0, usually: false)) },
      .wrapper("toolbar(id: _Outside = nil, @ViewBuilder content: () -> View)") {
        Annotated($0.view(), with: BarSetting.items(try $0.built(1)))
      },
    ]
  }

  private static let ofView: String = """
    func navigationBarTitle(_ title: Any, displayMode: _TitleDisplayMode = .automatic) -> View {
      navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
    }
    func toolbarTitleDisplayMode(_ mode: _TitleDisplayMode) -> View { navigationBarTitleDisplayMode(mode) }
    func navigationBarItems(leading: View? = nil, trailing: View? = nil) -> View {
      toolbar {
        ToolbarItem(placement: .topBarLeading) { leading }
        ToolbarItem(placement: .topBarTrailing) { trailing }
      }
    }
    func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> View {
      let view = bars.contains(.tabBar) ? _hidingTabBar(visibility == .hidden) : self
      return bars.isEmpty || bars.contains(.navigationBar) || bars.contains(.automatic) ? view.navigationBarHidden(visibility == .hidden) : view
    }
    func toolbarVisibility(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic) -> View { toolbar(visibility, for: bar) }
    """

  // MARK: Tabs

  private static var tabView: Native {
    .view("init(selection: Binding<Any>? = nil, @ViewBuilder content: () -> View)") { call in
      var tabs = TabViewValue(try call.built(1), at: call.origin)
      let binding = call.app(0)
      if !binding.isNil { tabs.selection = (binding.bound.value.key, { binding.setBound($0.appValue) }) }
      return tabs
    }
  }

  private static let tab: String = """
    init(value: Any = 0, role: _Outside = nil, @ViewBuilder content: () -> View, @ViewBuilder label: () -> View = {}) {
      self.init(_as: ZStack(content: content).tabItem(label).tag(value))
    }
    init(_ title: String, systemImage: _Outside = nil, image: _Outside = nil, value: Any = 0, role: _Outside = nil, @ViewBuilder content: () -> View) {
      self.init(value: value, content: content) { Text(title) }
    }
    """

  private static var tabs: [Native] {
    [
      .modifier("tabItem(@ViewBuilder _ label: () -> View)") { TabItem(try $0.built(0)) },
      .setting("tabViewStyle(_ style: TabViewStyle)", \.isTabViewPaged) { $0.app(0).typeName == "PageTabViewStyle" },
    ]
  }
}

extension Call {
  /// The second argument builds its label.
  fileprivate func link(to destination: Destination) throws -> ButtonValue {
    ButtonValue(try built(1), .link(destination), titled: title("NavigationLink"), at: origin)
  }
}
