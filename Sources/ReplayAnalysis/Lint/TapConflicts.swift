import ReplayFormats
import TouchEngine

/// `single-in-double`: a tap that also fires in the course of a gesture with more taps.
extension Lint {
  func tapConflicts() throws -> [Finding] {
    let taps = objects(TapRecognizer.self).filter(\.isEnabled)
    var findings: [Finding] = []
    for double in taps where double.numberOfTapsRequired > 1 {
      let singles = taps.filter {
        scene.isAppRecognizer($0.id) && $0.numberOfTapsRequired < double.numberOfTapsRequired
      }
      for point in singles.isEmpty ? [] : double.view.map(reachablePoints)?.prefix(6) ?? [] {
        let step = Step.tap(point, count: double.numberOfTapsRequired, fingers: double.numberOfTouchesRequired)
        let run = try run([step], watching: double.id)
        for single in singles
        where run.fires(double.id) && run.fires(single.id) && !findings.contains(where: { $0.subject == single.id }) {
          let message = "it also fires in the course of \(double.label); make it require that one to fail"
          findings.append(
            Finding(rule: "single-in-double", subject: single.id, message: message, touches: Script(steps: [step])))
        }
      }
    }
    return findings
  }
}
