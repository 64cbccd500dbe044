import TouchEngine
import UIKitModel

/// `small-target`: a button that takes touches over less than the 44 x 44 pt that Apple's guidelines give.
extension Lint {
  private static var leastSize: Double { 44 }

  func smallTargets() -> [Finding] {
    // UIKit sizes its own value controls, and widens the items of a bar by itself.
    let buttons = views(Control.self).filter { $0.type === UIClass.button || $0.type === UIClass.control }
    func isInBar(_ view: View) -> Bool {
      view.ancestry.contains { $0.type.isKind(ofAny: [.navigationBar, .toolbar, .tabBar]) }
    }
    return buttons.filter { !$0.isInternal && !isInBar($0) && !sight.reachablePoints(of: $0).isEmpty }.compactMap(check)
  }

  private func check(_ control: Control) -> Finding? {
    let area = Rect(enclosing: control.hitArea.corners.map(control.convert(toScreen:)))
    // A standard button is a little under that height, and makes up for it in width.
    let isLargeEnough =
      area.width * area.height >= Self.leastSize * Self.leastSize && min(area.width, area.height) >= 24
    guard !isLargeEnough else { return nil }
    let reach = Self.leastSize / 2 - 0.25
    var offsets: [Point] = []
    if area.width < Self.leastSize - 0.5 { offsets += [Point(reach, 0), Point(-reach, 0)] }
    if area.height < Self.leastSize - 0.5 { offsets += [Point(0, reach), Point(0, -reach)] }
    // An override may reach further than the frame, so the engine has the last word.
    let points = offsets.map { area.center + $0 }
    guard let miss = points.first(where: { sight.hit(at: $0)?.isDescendant(of: control) != true }) else { return nil }
    let message = "it takes touches over \(area.width.short) x \(area.height.short) pt, under the 44 x 44 advised"
    return Finding(.smallTarget, on: control, message, shownBy: [.tap(miss)])
  }
}
