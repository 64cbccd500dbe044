import Interpreter
import SwiftUIModel
import TouchEngine

/// The protocol `Layout`.
enum CustomLayouts {
  static var units: [LibraryUnit] {
    [
      LibraryUnit("protocol Layout", code: "typealias Subviews = [LayoutSubview]"),
      LibraryUnit("extension Layout", [arranging], code: ofLayout), .line("typealias LayoutSubviews = [LayoutSubview]"),
      LibraryUnit("@partial struct LayoutSubview: Equatable", ofSubview, code: subview),
      LibraryUnit("struct ProposedViewSize: Equatable", code: proposedSize),
      LibraryUnit("@partial struct ViewSpacing", code: "func distance(to next: Any, along axis: Any) -> CGFloat { 8 }"),
      .line("protocol LayoutValueKey {}"),
      LibraryUnit(
        "extension View", [.modifier("layoutValue(key: Any, value: Any)") { LayoutValue(key: $0[0].key, value: $0[1]) }]
      ),
      LibraryUnit(
        "struct AnyLayout",
        code: """
          let _layout: Any
          init(_ layout: Any) { _layout = layout }
          func callAsFunction(@ViewBuilder _ content: () -> View) -> View { _layout.callAsFunction(content) }
          """),
      stackLayout("HStack", alignment: "VerticalAlignment"), stackLayout("VStack", alignment: "HorizontalAlignment"),
      stackLayout("ZStack", alignment: "Alignment"),
    ]
  }

  private static func stackLayout(_ stack: String, alignment: String) -> LibraryUnit {
    let spacing = stack == "ZStack" ? "" : "spacing: spacing, "
    return LibraryUnit(
      "struct \(stack)Layout",
      code: """
        var alignment: \(alignment) = .center, spacing: CGFloat? = nil
        func callAsFunction(@ViewBuilder _ content: () -> View) -> View { \(stack)(alignment: alignment, \(spacing)content: content) }
        """)
  }

  private static var arranging: Native {
    .wrapper("callAsFunction(@ViewBuilder _ content: () -> View)") { call in
      CustomLayout(call.app().typeName ?? "Layout", AppLayout(layout: call.app()), try call.built(0), at: call.origin)
    }
  }

  /// The cache is made anew for each question.
  private static let ofLayout: String = """
    func makeCache(subviews: [LayoutSubview]) -> Any { () }
    func _size(_ subviews: [LayoutSubview], _ proposal: ProposedViewSize) -> CGSize {
      var cache = makeCache(subviews: subviews)
      return sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    }
    func _place(_ subviews: [LayoutSubview], _ proposal: ProposedViewSize, _ bounds: CGRect) {
      var cache = makeCache(subviews: subviews)
      _ = sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
      placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    }
    """

  private static var ofSubview: [Native] {
    [
      Native("func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize") {
        $0.result(.size(try $0.this(LayoutSubview.self).box.size(for: $0.proposal(0))))
      },
      Native("var priority: Double") { .double(try $0.this(LayoutSubview.self).box.layoutPriority) },
      .action("func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize)") {
        try $0.this(LayoutSubview.self).place(at: try $0.model(0), anchor: $0.unitPoint(1), offering: $0.proposal(2))
      },
      Native("subscript(key: Any) -> Any") { call in
        let stated = try call.this(LayoutSubview.self).box.traits(LayoutValue.self).first { $0.key == call[0].key }
        return stated?.value ?? call.app(0)["defaultValue"].value
      },
    ]
  }

  private static let subview: String = """
    var spacing: ViewSpacing { ViewSpacing() }
    func dimensions(in proposal: ProposedViewSize) -> CGSize { sizeThatFits(proposal) }
    """

  private static let proposedSize: String = """
    var width: CGFloat?, height: CGFloat?
    init(width: CGFloat?, height: CGFloat?) {
      self.width = width
      self.height = height
    }
    init(_ size: CGSize) { self.init(width: size.width, height: size.height) }
    static let zero = Self(.zero), unspecified = Self(width: nil, height: nil), infinity = Self(width: .infinity, height: .infinity)
    func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
      CGSize(width: width ?? size.width, height: height ?? size.height)
    }
    """
}

private struct LayoutValue: Trait {
  let key: String?
  let value: AppValue
}

private struct AppLayout: LayoutAlgorithm {
  let layout: AppObject

  /// One that is unknown fills the offer.
  func size(of subviews: [LayoutSubview], for offer: Proposal) -> Size {
    let lengths =
      layout.send("_size(_:_:)", with: arguments(subviews, offer))?.value.instance?.fields.compactMap(\.number) ?? []
    return lengths.count == 2 ? Size(lengths[0], lengths[1]) : offer.filled
  }

  func place(_ subviews: [LayoutSubview], in bounds: Rect, offered offer: Proposal) {
    layout.send("_place(_:_:_:)", with: arguments(subviews, offer) + [layout.runtime.appValue(.rect(bounds))])
  }

  private func arguments(_ subviews: [LayoutSubview], _ offer: Proposal) -> [AppValue] {
    [.array(subviews.map { layout.runtime.handle($0, as: "LayoutSubview") }), layout.runtime.appValue(offer)]
  }
}

extension AppRuntime {
  func appValue(_ offer: Proposal) -> AppValue {
    machine.makeStructure("ProposedViewSize", Axis.allCases.map { .optional(offer[$0].map(AppValue.cgFloat)) })
  }
}

extension Call {
  fileprivate func proposal(_ index: Int) -> Proposal {
    let lengths =
      self[index].unwrapped.instance?.fields.map { $0.unwrapped.number.flatMap { $0.isNaN ? nil : $0 } } ?? []
    return lengths.count == 2 ? Proposal(horizontal: lengths[0], vertical: lengths[1]) : .unspecified
  }
}
