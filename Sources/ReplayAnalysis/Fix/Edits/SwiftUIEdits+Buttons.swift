import SourceParser
import TouchEngine

/// The edits to a button's label and its style.
extension SwiftUIEdits {
  func edits(ofButton button: Identity, in chain: ModifierChain) -> [Edit] {
    var edits: [Edit] = []
    if !chain.links.contains(where: { $0.name == "buttonStyle" }) {
      edits.append(
        edit(
          button, "Give \(button.label) the borderless style", [chain.inserting("buttonStyle(.borderless)", at: 0)],
          cost: 2))
    }
    guard case .closure(let label)? = chain.root.call?.arguments.last?.value.kind,
      case .expression(let content)? = label.code.statements.last?.kind,
      ModifierChain(content).rootName.first?.isUppercase == true
    else { return edits }
    let summary = "Give the label of \(button.label) the whole of its rectangle"
    return edits + [edit(button, summary, [ModifierChain(content).inserting(Self.wholeRectangle)], cost: 1)]
  }

  /// A style of the app's own gives the button its frame, so the shape has to come after that.
  func edits(toStyleOf button: Identity, in chain: ModifierChain) -> [Edit] {
    guard let style = chain.links.first(where: { $0.name == "buttonStyle" })?.arguments.first?.value.call?.name,
      let last = index.method(of: style, where: { $0.name == "makeBody" })?.function.body?.code.statements.last
    else { return [] }
    switch last.kind {
    case .expression(let body), .return(let body?):
      let summary = "Give \(style) the whole of its rectangle"
      return [edit(button, summary, [ModifierChain(body).inserting(Self.wholeRectangle)], cost: 1)]
    default:
      return []
    }
  }

  /// In a list's row, a button of the default style has no gesture. The style goes on the stack, for its neighbours too.
  func freeFromRow(_ button: Identity) -> [Edit] {
    let holders = situation[button].holders
    guard button.className == "Button", holders.contains(where: \.type.isCell) else { return [] }
    guard let stack = holders.prefix(while: { !$0.type.isCell }).first(where: { $0.className.hasSuffix("Stack") })
    else {
      return ModifierChain.all(at: button.place, in: index).filter { $0.rootName == "Button" }.flatMap {
        edits(ofButton: button, in: $0)
      }
    }
    return ModifierChain.all(at: stack.place, in: index).filter { $0.rootName == stack.className }.map { chain in
      let summary = "Give the buttons in \(stack.label) the borderless style"
      return edit(stack, summary, [chain.inserting("buttonStyle(.borderless)")], cost: 1)
    }
  }
}
