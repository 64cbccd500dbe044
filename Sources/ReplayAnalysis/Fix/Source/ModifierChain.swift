import SourceParser
import TouchEngine

/// A SwiftUI view as it is written: what makes it, and the modifiers after that.
struct ModifierChain {
  struct Link {
    let name: String
    let arguments: [Argument]
    /// From the end of what it is called on, so with the line break before its period.
    let span: Span
    let nameSpan: Span
  }

  let root: SourceParser.Expression
  let links: [Link]

  /// Those that have their root or a modifier on the line.
  static func all(at place: AppGap.Place, in index: SourceIndex) -> [ModifierChain] {
    guard let (outline, line) = index.outline(at: place) else { return [] }
    let statements = outline.statements.compactMap { entry -> SourceParser.Expression? in
      switch entry.statement.kind {
      case .expression(let value), .return(let value?): value
      default: nil
      }
    }
    let layers = outline.expressions.compactMap(\.expression.call).filter {
      ["overlay", "background"].contains($0.name)
    }
    let views = statements + layers.flatMap(\.arguments).filter { $0.label == nil && !$0.isTrailing }.map(\.value)
    return views.filter { $0.span.contains(line: line) }.map(ModifierChain.init).filter { chain in
      chain.isView && (chain.root.span.line == line || chain.links.contains { $0.nameSpan.line == line })
    }
  }

  init(_ expression: SourceParser.Expression) {
    var links: [Link] = []
    var current = expression
    while case .call(let callee, let arguments) = current.kind, case .member(let base, let name) = callee.kind {
      let source = current.span.source
      let nameSpan = Span(callee.span.end - name.utf8.count..<callee.span.end, in: source)
      links.insert(
        Link(
          name: name, arguments: arguments, span: Span(base.span.end..<current.span.end, in: source), nameSpan: nameSpan
        ), at: 0)
      current = base
    }
    self.root = current
    self.links = links
  }

  /// Such as `Button`.
  var rootName: String { root.call?.name ?? root.span.text }

  /// A gesture has modifiers too, and a statement in an action is no view.
  private var isView: Bool {
    guard !rootName.hasSuffix("Gesture"), root.assignment == nil else { return false }
    return rootName.first?.isUppercase == true || links.contains { Self.placingNames.contains($0.name) }
  }

  static let gestureNames: [String] = [
    "gesture", "simultaneousGesture", "highPriorityGesture", "onTapGesture", "onLongPressGesture",
  ]
  /// The modifiers that every view has, and whose place in a chain bears on touches.
  static let placingNames: [String] =
    gestureNames + [
      "padding", "frame", "background", "overlay", "offset", "position", "scaleEffect", "rotationEffect", "clipped",
      "clipShape",
      "contentShape", "allowsHitTesting", "disabled", "ignoresSafeArea",
    ]

  // MARK: Changing it

  /// Adds a modifier before the link of that index, or at the end.
  func inserting(_ modifier: String, at position: Int? = nil) -> Splice {
    let position = position ?? links.count
    let offset = position == 0 ? root.span.end : links[position - 1].span.end
    return Splice(inserting: lead(at: position) + "." + modifier, at: offset, in: root.span.source)
  }

  func removing(at position: Int) -> Splice { Splice(replacing: links[position].span, with: "") }

  /// To just after another link if that comes later, and else to just before it.
  func moving(from position: Int, past other: Int) -> [Splice] {
    let offset = other > position ? links[other].span.end : links[other].span.start
    return [removing(at: position), Splice(inserting: links[position].span.text, at: offset, in: root.span.source)]
  }

  /// A line break and the indentation of the nearest modifier that has a line of its own, if any has.
  private func lead(at position: Int) -> String {
    let style = Style(of: root.span.source)
    let nearest = links[position...] + links[..<position].reversed()
    if let link = nearest.first(where: { $0.span.line != $0.nameSpan.line }) {
      return style.lineBreak + link.nameSpan.indentation
    }
    let isBlock = root.span.line != root.span.lastLine && links.isEmpty
    return isBlock ? style.lineBreak + root.span.indentation : ""
  }
}
