"""Makes a well-typed Swift program from a seed.

Expressions are built from the type that they must have. Integers stay small and no divisor or index can fail, so that
no program traps. Literals stand wherever Swift infers their type, since that is what the interpreter has to get right.
"""

import random
import re

PRELUDE = """import Foundation

enum Mode: Int, CaseIterable { case idle, drag, fling }
struct Knob: Equatable {
  var offset: CGFloat = 0
  var steps: [Int] = []
  var mode: Mode = .idle
  var label: String?
  mutating func move(by amount: CGFloat) { offset += amount / 2 }
  static func at(_ offset: CGFloat) -> Knob { Knob(offset: offset) }
}
final class Holder {
  var knob = Knob() { didSet { changes += 1 } }
  var changes = 0
  var ratio: Double { get { Double(knob.offset) / 4 } set { knob.offset = CGFloat(newValue) * 4 } }
}
func half(_ value: Double) -> Double { value / 2 }
func kind(_ value: Int) -> String { "whole" }
func kind(_ value: Double) -> String { "fraction" }
func kind(_ value: String) -> String { "text" }
func either<T>(_ flag: Bool, _ first: T, _ second: @autoclosure () -> T) -> T { flag ? first : second() }
func bump(_ value: inout Int, by amount: Int = 1) { value = (value + amount) % 1000 }
"""

VARIABLES: dict[str, list[str]] = {
    "Int": ["i", "j"],
    "Double": ["d", "e"],
    "CGFloat": ["g"],
    "Bool": ["b"],
    "String": ["s"],
    "Int?": ["oi"],
    "Double?": ["od"],
    "[Int]": ["xs"],
    "[Double]": ["ds"],
    "Mode": ["mode"],
    "Knob": ["knob"],
}

LITERALS: dict[str, list[str]] = {
    "Int": ["0", "1", "2", "3", "7", "(-4)", "(7 / 2)"],
    "Double": ["0", "1", "3", "0.5", "2.25", "(-1.5)", "(1 / 2)", "(7 / 4)"],
    "CGFloat": ["0", "2", "5", "0.25", "(-3)", "(3 / 2)"],
    "Bool": ["true", "false"],
    "String": ['""', '"a"', '"pan"', '"Tap me"'],
    "Int?": ["nil", "4"],
    "Double?": ["nil", "3", "(1 / 4)"],
    "[Int]": ["[]", "[2]", "[3, 1, 2]"],
    "[Double]": ["[]", "[1, 2.5]", "[1 / 2, 4]"],
    "Mode": [".idle", ".drag", ".fling"],
    "Knob": ["Knob()", ".at(1 / 2)", ".init(offset: 3, mode: .drag)"],
}

# <T> is any expression of that type, and <<T>> one that has the type with no help from its place.
FRACTIONS: list[str] = [
    "(<<#>> + <#>)",
    "(<#> - <<#>>)",
    "(<#> * <<#>> / 8)",
    "(<<#>> / 4)",
    "min(<#>, <<#>>)",
    "max(<<#>>, <#>)",
    "abs(<<#>>)",
    "(-<<#>>)",
    "<<#>>.rounded()",
    "floor(<<#>>)",
    "#(<<Int>>)",
]
FORMS: dict[str, list[str]] = {
    "Int": [
        "(<<Int>> + <Int>)",
        "(<Int> - <<Int>>)",
        "(<<Int>> * <Int> % 100)",
        "(<<Int>> / 2)",
        "(<<Int>> & 6 | 1)",
        "min(<Int>, <<Int>>)",
        "abs(<<Int>>)",
        "(<<Int?>> ?? <Int>)",
        "<<[Int]>>.count",
        "<<[Int]>>.reduce(0, +)",
        "<<String>>.count",
        "<<Mode>>.rawValue",
        "Int(min(max(<<Double>>, -99), 99))",
        "(table[<String>] ?? 5)",
        "holder.changes",
    ],
    "Double": [form.replace("#", "Double") for form in FRACTIONS]
    + [
        "half(<Double>)",
        "(<<Double?>> ?? <Double>)",
        "<<[Double]>>.reduce(0, +)",
        "Double(<<CGFloat>>)",
        "holder.ratio",
    ],
    "CGFloat": [form.replace("#", "CGFloat") for form in FRACTIONS]
    + ["<<Knob>>.offset", "CGFloat(<<Double>>)", "CGRect(x: <<CGFloat>>, y: 0, width: <CGFloat>, height: 1).midX"],
    "Bool": [
        "(<<Int>> < <Int>)",
        "(<Double> >= <<Double>>)",
        "(<<CGFloat>> > <CGFloat>)",
        "(<<Mode>> == <Mode>)",
        "(<<Int?>> != <Int?>)",
        "(<<Knob>> == <Knob>)",
        "(<<Bool>> && <Bool>)",
        "(<<Bool>> || <Bool>)",
        "(!<<Bool>>)",
        "<<[Double]>>.contains(<Double>)",
        "<<String>>.hasPrefix(<String>)",
        "[.drag, .fling].contains(<<Mode>>)",
        "(0...2).contains(<<Double>>)",
    ],
    "String": [
        "String((<<String>> + <String>).prefix(12))",
        '"\\(<<Double>>)"',
        "String(<<Int>>)",
        "<<String>>.uppercased()",
        "kind(<<Int>>)",
        "kind(<<Double>>)",
        "(<<Knob>>.label ?? <String>)",
        "String(describing: <<Mode>>)",
    ],
    "Int?": [
        "<<[Int]>>.first",
        "<<[Int]>>.max()",
        "Int(<<String>>)",
        "<<Int?>>.map { $0 + 1 }",
        "(<<Knob>>.label?.count)",
    ],
    "Double?": ["<<[Double]>>.last", "<<[Double]>>.min()", "<<Double?>>.map { $0 / 2 }", "<<Int?>>.map(Double.init)"],
    "[Int]": [
        "<<[Int]>>.map { $0 * 2 % 50 }",
        "<<[Int]>>.filter { $0 > 1 }",
        "<<[Int]>>.sorted(by: >)",
        "Array((<<[Int]>> + <[Int]>).suffix(4))",
        "[<<Int>>, <Int>]",
        "<<Knob>>.steps",
    ],
    "[Double]": [
        "<<[Double]>>.map { $0 + 1 / 2 }",
        "<<[Int]>>.map { Double($0) / 4 }",
        "[<<Double>>, <<Double>>]",
        "Array(<<[Double]>>.dropFirst())",
        "[<<Double?>>, <<Double?>>].compactMap { $0 }",
    ],
    "Mode": ["(Mode(rawValue: <Int>) ?? <Mode>)", "<<Knob>>.mode"],
    "Knob": ["Knob(offset: <CGFloat>, steps: <[Int]>, label: <<String>>)", "Knob(mode: <Mode>)", "holder.knob"],
}
OF_ANY_TYPE: list[str] = ["(<Bool> ? <#> : <<#>>)", "(<Bool> ? <<#>> : <#>)", "either(<Bool>, <<#>>, <#>)"]

STATEMENTS: list[str] = [
    "i = <<Int>> % 1000",
    "d = min(max(<<Double>>, -999), 999)",
    "e = <Double>",
    "g -= <CGFloat>",
    "b = <Bool>",
    "s = <String>",
    "oi = <Int?>",
    "od = <Double?>",
    "do { let change: Double = <Double>; od? += change + 1 / 2 }",
    "xs = <[Int]>",
    "ds.append(<Double>)",
    "mode = <Mode>",
    "knob = <Knob>",
    "knob.move(by: <CGFloat>)",
    "holder.knob.steps.append(<Int>)",
    "holder.knob.mode = <Mode>",
    "holder.ratio /= 2",
    "table[<String>, default: 0] += 1",
    "bump(&j, by: <Int>)",
    "(i, j) = (j, i)",
    "if <Bool> { @ } else { @ }",
    "if let value = <<Double?>> { d = value / 2; @ }",
    "for value in <<[Int]>>.prefix(3) where value != 1 { bump(&i, by: value); @ }",
    "switch <<Mode>> { case .idle: @; case .drag where b: @; default: @ }",
    "switch <<Double>> { case ..<0: @; case 0...1 / 2: @; default: @ }",
    "do { var copy = knob; copy.move(by: 1); defer { print(copy.offset, knob.offset) }; @ }",
    "do { let saved = { [i] in i + j }; @; print(saved()) }",
    "do { let stated: Double = <Double>; let optional: CGFloat? = <CGFloat>; print(stated, optional as Any) }",
]

FUNCTIONS = 12
STATEMENTS_IN_FUNCTION = 12
HOLE = re.compile(r"<<([\w\[\]?]+)>>|<([\w\[\]?]+)>")

# The compiler refuses it.
SELF_ASSIGNMENT = re.compile(r"([\w.]+) = \1")


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def expression(self, kind: str, depth: int, has_own_type: bool) -> str:
        if not has_own_type and self.random.random() < 0.5:
            return self.random.choice(LITERALS[kind])
        if depth == 0 or self.random.random() < 0.15:
            return self.random.choice(VARIABLES[kind])
        # Left to itself, the compiler may make a literal beside an array or an optional an Any.
        general = OF_ANY_TYPE if kind.isalpha() else ["(<Bool> ? <<#>> : <<#>>)"]
        forms = FORMS[kind] + [form.replace("#", kind) for form in general]
        return self.fill(self.random.choice(forms), depth - 1)

    def fill(self, form: str, depth: int) -> str:
        return HOLE.sub(lambda hole: self.expression(hole[1] or hole[2], depth, hole[1] is not None), form)

    def statement(self, depth: int) -> str:
        if self.random.random() < 0.4:
            kind = self.random.choice(list(VARIABLES))
            return f"do {{ let found = {self.expression(kind, 2, True)}; print(found as Any) }}"
        forms = [form for form in STATEMENTS if depth > 0 or "@" not in form]
        text = self.fill(self.random.choice(forms), 2)
        if SELF_ASSIGNMENT.fullmatch(text):
            return self.statement(depth)
        return re.sub("@", lambda _: self.statement(depth - 1), text)

    def function(self, name: str) -> str:
        variables = [(name, kind) for kind, names in VARIABLES.items() for name in names]
        lines = [f"var {name}: {kind} = {self.random.choice(LITERALS[kind])}" for name, kind in variables]
        lines += ["var table: [String: Int] = [:]", "let holder = Holder()"]
        lines += [self.statement(2) for _ in range(STATEMENTS_IN_FUNCTION)]
        shown = ", ".join(f"{name} as Any" for name, _ in variables)
        lines.append(f"print({shown}, table.sorted {{ $0.key < $1.key }}, holder.knob, holder.changes)")
        return f"func {name}() {{\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def generate(seed: int) -> str:
    generator = Generator(seed)
    names = [f"part{number}" for number in range(FUNCTIONS)]
    calls = "".join(f"  {name}()\n" for name in names)
    return PRELUDE + "".join(generator.function(name) for name in names) + f"func main() {{\n{calls}}}\n"
