import TouchEngine

/// `single-in-double`: a tap that also fires in the course of a gesture with more taps.
extension Lint {
  func tapConflicts() throws -> [Finding] {
    let taps = recognizers(TapRecognizer.self).filter(\.isEnabled)
    var findings: [Finding] = []
    var reported: Set<ObjectID> = []
    for double in taps {
      let singles = taps.filter { $0.owner == nil && $0.numberOfTapsRequired < double.numberOfTapsRequired }
      guard !singles.isEmpty, let view = double.view else { continue }
      for point in reachablePoints(of: view) {
        let step = Step.tap(point, count: double.numberOfTapsRequired, fingers: double.numberOfTouchesRequired)
        let run = try run([step], watching: double)
        guard run.fires(double.id) else { continue }
        for single in singles where run.fires(single.id) && reported.insert(single.id).inserted {
          let message = "it also fires in the course of \(double.label); make it require that one to fail"
          findings.append(Finding(.singleInDouble, on: single, message, shownBy: [step]))
        }
      }
    }
    return findings
  }
}
