import Interpreter
import SourceParser
import SwiftUIModel
import TouchEngine
import UIKitModel

/// `View`, its builder, and the views that only give structure.
enum ViewBuilding {
  static var units: [LibraryUnit] {
    [
      LibraryUnit("@chaining protocol View", code: "@ViewBuilder var body: View { get }"),
      LibraryUnit(
        "protocol ViewModifier", code: "typealias Content = View\n@ViewBuilder func body(content: View) -> View"),
      LibraryUnit("protocol PreviewProvider", code: "@ViewBuilder static var previews: View { get }"),
      LibraryUnit("@resultBuilder struct ViewBuilder", builder),
      LibraryUnit("extension View", ofView),
      .view(
        "AnyView",
        code: "init(_ view: View) { self.init(_as: view) }\ninit(erasing view: View) { self.init(_as: view) }"),
      .view("EmptyView", [.view("init()") { _ in GroupValue() }]),
      .view("Group<Content>", [.view("init(@ViewBuilder content: () -> View)") { try $0.built(0) }, subviewReader]),
      LibraryUnit(
        declaring: ["ModifiedContent"],
        code: """
          typealias ModifiedContent = View
          func ModifiedContent(content: View, modifier: Any) -> View { content.modifier(modifier) }
          """),
      .view("EquatableView<Content>", code: "init(content: View) { self.init(_as: content) }"),
      LibraryUnit("struct EmptyModifier: ViewModifier", code: "func body(content: View) -> View { content }"),
      .view("ForEach<Data, ID, Content>", forEach, code: otherForEach),
      .view("Subview", [subviewID]), .line("typealias SubviewsCollection = [Subview]"),
      LibraryUnit("enum _VariadicView", code: variadicView),
      .line("protocol _VariadicView_ViewRoot { @ViewBuilder func body(children: [Subview]) -> View }"),
      .line("typealias _VariadicView_UnaryViewRoot = _VariadicView_ViewRoot"),
      .line("typealias _VariadicView_MultiViewRoot = _VariadicView_ViewRoot"),
      .line("typealias _VariadicView_Children = [Subview]"), .line("protocol Animatable {}"),
      .line("protocol AnimatableModifier: Animatable, ViewModifier {}"),
      LibraryUnit("extension Animatable", code: animatable),
      .line("typealias IndexSet = [Int]"),
      LibraryUnit(
        "extension Array",
        code:
          "mutating func remove(atOffsets offsets: [Int]) { for index in offsets.sorted(by: >) { remove(at: index) } }"),
    ]
  }

  private static var builder: [Native] {
    let branch: @Sendable (Call, String) -> AppValue = { $0.runtime.appValue(KeyedValue($0.view(0), key: $1)) }
    return [
      // An unknown or a colour gets its place here, while that is known.
      Native("static func buildExpression(_ view: View) -> View") { call in
        let isOwnStruct = call[0].instance?.nominal.isInLibrary == false
        return isOwnStruct || call[0].peer is ViewBox ? call[0] : call.runtime.appValue(call.view(0))
      },
      Native("static func buildBlock(_ parts: View...) -> View") { call in
        let parts = try call.elements(call[0])
        guard parts.count != 1 else { return parts[0] }
        if parts.isEmpty { return call.runtime.handle(ViewBox(GroupValue()), as: "EmptyView") }
        return call.runtime.appValue(GroupValue(parts.map { call.runtime.view($0, at: call.machine.location) }))
      },
      Native("static func buildOptional(_ part: View?) -> View") { branch($0, $0[0].isNil ? "none" : "some") },
      Native("static func buildEither(first part: View) -> View") { branch($0, "first") },
      Native("static func buildEither(second part: View) -> View") { branch($0, "second") },
    ]
  }

  private static var ofView: [Native] {
    [
      .wrapper("modifier(_ modifier: ViewModifier)") { call in
        let modifier = call[0].unwrapped
        guard let nominal = modifier.instance?.nominal else { return call.view() }
        guard call.app(0).has("body(content:)") else {
          return call.view().modified(by: RegionModifier(.unmodelled(nominal.name), at: call.origin))
        }
        let content = call.runtime.appValue(call.view())
        return call.runtime.computed(nominal.path, from: [modifier, content], at: call.machine.calledName) { runtime in
          let own = runtime.object(try runtime.installed(modifier))
          let body = own.send("body(content:)", content)?.value ?? content
          return runtime.machine.conforms(modifier, to: "Animatable")
            ? own.send("_animating(_:)", body)?.value ?? body : body
        }
      },
      .wrapper("id(_ id: Any)") { call in
        let key = call[0].key ?? ""
        return KeyedValue(call.view().modified(by: Tag(Held(call[0]), key: key, isStated: false)), key: key)
      },
      .modifier("tag(_ tag: Any, includeOptional: Bool = true)") {
        Tag(Held($0[0]), key: $0[0].key ?? "", isStated: true)
      },
    ]
  }

  /// An animation sets `animatableData` on a copy, last of all to its new value. Apps learn of its end that way.
  private static let animatable: String = """
    func _animating(_ view: View) -> View {
      view.onChange(of: animatableData) { value in
        var copy = self
        copy.animatableData = value
      }
    }
    """

  // MARK: Subviews

  private static var subviewReader: Native {
    .view("init(subviews view: View, @ViewBuilder transform: @escaping ([Subview]) -> View)") { call in
      let transform = call.app(1)
      let span = call.machine.calledName
      return SubviewReader(of: call.view(0)) { subviews in
        let inputs = [transform.value] + subviews.map { .int($0.id) }
        return transform.runtime.computed("subviews", from: inputs, at: span) { runtime in
          try runtime.machine.call(
            transform.value, with: [.array(subviews.map { runtime.handle(ViewBox($0), as: "Subview") })])
        }
      }
    }
  }

  private static var subviewID: Native {
    Native("var id: Int") { ($0.view() as? SubviewReader.Subview).map { .int($0.id) } ?? .newUnknown }
  }

  private static let variadicView: String = """
    typealias Children = [Subview]
    typealias UnaryViewRoot = _VariadicView_ViewRoot
    typealias MultiViewRoot = _VariadicView_ViewRoot
    static func Tree(_ root: Any, @ViewBuilder content: () -> View) -> View { Group(subviews: content()) { root.body(children: $0) } }
    """

  // MARK: ForEach

  private static var forEach: [Native] {
    [
      .view("init(_ data: Any, id: Any? = nil, @ViewBuilder content: @escaping (Any) -> View)") { call in
        // An overload for a binding would take unknown data too.
        guard call.app(0).typeName != "Binding" else {
          return call.runtime.view(
            try call.machine.call(method: "_overBindings", on: .type(call.selfType), with: call.arguments), at: nil)
        }
        let isKnown = !call[0].unwrapped.isUnknown && call[0].instance?.fields.contains(where: \.isUnknown) != true
        let elements = isKnown ? try? call.elements(call[0]) : nil
        if elements == nil {
          call.machine.guess(
            Guess("assumed to have 20 items", answer: .other), at: call.machine.argument(labelled: nil),
            about: [UIClass.view])
        }
        return rows(of: elements, id: call.app(1), content: call.app(2), at: call.machine.location)
      },
      .view("func onDelete(perform action: ((IndexSet) -> Void)?) -> Self") { call in
        let action = call.app(0)
        guard var rows = call.view() as? ForEachValue, !action.isNil else { return call.view() }
        rows.onDelete = { action.call(.array([.int($0)]), isRecorded: true) }
        return rows
      },
    ]
  }

  private static let otherForEach: String = """
    init(subviews view: View, @ViewBuilder content: @escaping (Subview) -> View) {
      self.init(_as: Group(subviews: view) { ForEach($0, content: content) })
    }
    static func _overBindings(_ data: Binding<Any>, _ id: Any?, _ content: @escaping (Any) -> View) -> ForEach {
      let values = data.wrappedValue
      let rows = _isUnknown(values) ? values : values.indices.map { (index: $0, id: id == nil ? values[$0].id : values[$0][keyPath: id!]) }
      return ForEach(rows, content: { row in content(data[row.index]) })
    }
    """

  private static func rows(of elements: [AppValue]?, id path: AppObject, content: AppObject, at span: Span?)
    -> ForEachValue
  {
    var made: [Int: (key: String, content: any ViewValue)] = [:]
    return ForEachValue(count: elements?.count) { index in
      if let known = made[index] { return known }
      let element = elements?[index] ?? .newUnknown
      let id =
        element.number != nil && path.isNil
        ? element : (path.isNil ? content.runtime.object(element)["id"] : path.call(element)).value
      let key = id.key ?? "row \(index)"
      let row = (key, content.view(with: [element], at: span).modified(by: Tag(Held(id), key: key, isStated: false)))
      made[index] = row
      return row
    }
  }
}
