import ReplayFormats
import TouchEngine

/// `small-target`: a button that takes touches over less than the 44 x 44 pt that Apple's guidelines give.
extension Lint {
  private static var leastSize: Double { 44 }

  func smallTargets() -> [Finding] {
    objects(Control.self).compactMap { control in
      // UIKit sizes its own value controls, and widens the items of a bar by itself.
      let isInBar = control.ancestry.contains { ["UINavigationBar", "UIToolbar", "UITabBar"].contains($0.type.name) }
      guard control.type === UIClass.button || control.type === UIClass.control, !isInternal(control), !isInBar,
        !reachablePoints(of: control).isEmpty
      else { return nil }
      let area = Rect(enclosing: control.hitArea.corners.map(control.convert(toScreen:)))
      // A standard button is a little under that height, and makes up for it in width.
      guard area.width * area.height < Self.leastSize * Self.leastSize || min(area.width, area.height) < 24 else {
        return nil
      }
      let reach = Self.leastSize / 2 - 0.25
      let sides =
        (area.width < Self.leastSize - 0.5 ? [Point(reach, 0), Point(-reach, 0)] : [])
        + (area.height < Self.leastSize - 0.5 ? [Point(0, reach), Point(0, -reach)] : [])
      // An override may reach further than the frame, so the engine has the last word.
      guard
        let miss = sides.map({ area.center + $0 }).first(where: { world.hitTest($0)?.isDescendant(of: control) != true }
        )
      else { return nil }
      return Finding(
        rule: "small-target", subject: control.id,
        message: "it takes touches over \(area.width.short) x \(area.height.short) pt, under the 44 x 44 advised",
        touches: Script(steps: [.tap(miss)]))
    }
  }
}
