import Interpreter
import SwiftUIModel
import TouchEngine
import UIKitModel

/// Scroll views, lists and their sections.
enum ListLibrary {
  static var units: [LibraryUnit] {
    [
      .view(
        "ScrollView<Content>",
        [
          .view("init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> View)") {
            ScrollValue(along: $0.axes(0), try $0.built(2), at: $0.origin)
          }
        ]),
      .view("ScrollViewReader<Content>", [scrollViewReader]), LibraryUnit("struct ScrollViewProxy", [scrollTo]),
      .view("List<SelectionValue, Content>", [list], code: listOfData), .line("typealias Form = List"),
      .view("Section<Parent, Content, Footer>", [section], code: sections),
      LibraryUnit("@chaining struct DisclosureGroup<Label, Content>: View", code: disclosureGroup),
      .view("GroupBox<Label, Content>", code: groupBox), LibraryUnit("extension View", modifiers, code: ofView),
      .line("enum ScrollDismissesKeyboardMode { case automatic, immediately, interactively, never }"),
    ] + styles
  }

  private static var styles: [LibraryUnit] {
    let ofLists: KeyValuePairs<String, String> = [
      "automatic": "DefaultListStyle", "plain": "PlainListStyle", "inset": "InsetListStyle",
      "grouped": "GroupedListStyle",
      "insetGrouped": "InsetGroupedListStyle", "sidebar": "SidebarListStyle",
    ]
    return LibraryUnit.styles("ListStyle", ofLists)
      + LibraryUnit.styles("ScrollTargetBehavior", ["paging": "PagingScrollTargetBehavior"])
  }

  private static var scrollViewReader: Native {
    .view("init(@ViewBuilder content: @escaping (ScrollViewProxy) -> View)") { call in
      call.runtime.computed("ScrollViewReader", from: [call[0]], at: call.machine.calledName) {
        [content = call[0]] runtime in
        try runtime.machine.call(
          content, with: [runtime.handle(runtime.dependencies.current, as: "ScrollViewProxy")])
      }
    }
  }

  private static var scrollTo: Native {
    .action("func scrollTo(_ id: Any, anchor: UnitPoint? = nil)") { call in
      guard let key = call[0].key else { return }
      try call.this(Scope.self).graph?.scroll(toViewWithKey: key, anchor: call.app(1).unitPoint)
    }
  }

  private static var list: Native {
    .view("init(selection: Binding<Any>? = nil, @ViewBuilder content: () -> View)") { call in
      var list = ListValue(try call.built(1), at: call.origin)
      let binding = call.app(0)
      if !binding.isNil { list.select = { binding.setBound($0.appValue) } }
      return list
    }
  }

  private static let listOfData: String = """
    init(_ data: Any, id: Any? = nil, selection: Binding<Any>? = nil, @ViewBuilder rowContent: @escaping (Any) -> View) {
      self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
    }
    """

  private static var section: Native {
    .view("init(header: View? = nil, footer: View? = nil, @ViewBuilder content: () -> View)") {
      SectionValue(header: $0.view(0), rows: try $0.built(2), footer: $0.view(1))
    }
  }

  private static let sections: String = """
    init(_ title: String, isExpanded: _Outside = nil, @ViewBuilder content: () -> View) { self.init(header: Text(title), content: content) }
    init(isExpanded: _Outside = nil, @ViewBuilder content: () -> View, @ViewBuilder header: () -> View) { self.init(header: header(), content: content) }
    init(@ViewBuilder content: () -> View, @ViewBuilder footer: () -> View) { self.init(footer: footer(), content: content) }
    init(@ViewBuilder content: () -> View, @ViewBuilder header: () -> View, @ViewBuilder footer: () -> View) {
      self.init(header: header(), footer: footer(), content: content)
    }
    """

  private static let disclosureGroup: String = """
    let _isExpanded: Binding<Bool>?, _content: () -> View, _label: View
    @State var _isOpen = false
    init(isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> View, @ViewBuilder label: () -> View) {
      _isExpanded = isExpanded
      _content = content
      _label = label()
    }
    init(_ title: String, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> View) {
      self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
    var body: View {
      let isOpen = _isExpanded ?? Binding(get: { _isOpen }, set: { _isOpen = $0 })
      Button { isOpen.wrappedValue.toggle() } label: { _label.frame(maxWidth: .infinity, alignment: .leading) }
      if isOpen.wrappedValue { _content() }
    }
    """

  private static let groupBox: String = """
    init(@ViewBuilder content: () -> View, @ViewBuilder label: () -> View = {}) {
      self.init(_as: VStack { label(); content() }.frame(maxWidth: .infinity).padding().background(Color.gray, ignoresSafeAreaEdges: []))
    }
    init(_ title: String, @ViewBuilder content: () -> View) { self.init(content: content) { Text(title) } }
    """

  private static var modifiers: [Native] {
    [
      .wrapper("scrollDisabled(_ isDisabled: Bool)") { call in
        let isDisabled = call.flag(0, usually: false)
        return EnvironmentChange(call.view()) { if isDisabled { $0.isScrollEnabled = false } }
      },
      .setting("_paging()", \.isPagingEnabled) { _ in true },
      .setting("scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode)", \.keyboardDismissMode) { call in
        ["immediately": .onDrag, "interactively": .interactive][call.app(0).caseName ?? ""]
      },
      .setting("listStyle(_ style: ListStyle)", \.isListPlain) {
        ["PlainListStyle", "InsetListStyle"].contains($0.app(0).typeName)
      },
      .setting("_refreshing(by work: (() -> Void) -> Void)", \.refresh) { call in
        let work = call.app(0)
        return { done in
          let finish = work.runtime.machine.makeFunction { _ in
            done()
            return .void
          }
          work.call(finish)
        }
      },
      .modifier("listRowInsets(_ insets: EdgeInsets?)") { RowInsets($0.insets(0)) },
      .modifier("swipeActions(edge: Edge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> View)")
      { call in
        RowSwipeActions(
          call.deferred(2), on: call.app(0).caseName == "leading" ? .leading : .trailing,
          allowsFullSwipe: call.flag(1, label: "allowsFullSwipe", usually: true))
      },
    ]
  }

  private static let ofView: String = """
    func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> View {
      !_isUnknown(behavior) && behavior is PagingScrollTargetBehavior ? _paging() : _unmodelled("this scrollTargetBehavior")
    }
    func refreshable(action: @escaping () -> Void) -> View {
      _refreshing { done in
        Task {
          action()
          done()
        }
      }
    }
    """
}
