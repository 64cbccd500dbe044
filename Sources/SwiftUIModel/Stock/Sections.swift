import TouchEngine

/// `Section`.
package struct SectionValue: ViewValue {
  let header: any ViewValue
  let rows: any ViewValue
  let footer: any ViewValue

  package init(header: any ViewValue, rows: any ViewValue, footer: any ViewValue) {
    self.header = header
    self.rows = rows
    self.footer = footer
  }

  package func makeNode(in graph: ViewGraph) -> Node { SectionNode(self, in: graph) }
}

/// What a view is in its section.
struct SectionPart: Trait {
  enum Role {
    case header, row, footer
  }

  let role: Role
  let section: ObjectIdentifier
}

private final class SectionNode: WrapperNode<SectionValue> {
  override func update(in environment: ViewEnvironment) {
    func part(_ content: any ViewValue, as role: SectionPart.Role) -> any ViewValue {
      let placed = EnvironmentChange(content) { if role != .row { $0.isInListRow = false } }
      return placed.modified(by: SectionPart(role: role, section: ObjectIdentifier(self)))
    }
    let parts = [part(value.header, as: .header), part(value.rows, as: .row), part(value.footer, as: .footer)]
    show(GroupValue(parts), in: environment)
  }
}

extension Box {
  var sectionPart: SectionPart? { traits(SectionPart.self).last }
}
