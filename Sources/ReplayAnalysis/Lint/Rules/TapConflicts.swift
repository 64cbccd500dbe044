import TouchEngine
import UIKitModel

/// `single-in-double`: a tap that also fires in the course of a gesture with more taps.
extension Lint {
  private static var mostDoubles: Int { 12 }

  func tapConflicts() throws -> [Finding] {
    try check(recognizers(TapRecognizer.self).filter { $0.owner == nil && $0.isEnabled }, with: check)
  }

  private func check(_ single: TapRecognizer) throws -> Finding? {
    guard let view = single.view else { return nil }
    let neighbours = (view.ancestry.dropFirst() + view.subtree).flatMap(\.recognizers)
    let doubles = neighbours.compactMap { $0 as? TapRecognizer }.filter {
      $0.isEnabled && $0.numberOfTapsRequired > single.numberOfTapsRequired && !$0.selectsText
    }
    for double in doubles.prefix(Self.mostDoubles) {
      let inner = double.view.flatMap { $0.isDescendant(of: view) ? $0 : nil } ?? view
      for point in sight.reachablePoints(of: inner) {
        let step = Step.tap(point, count: double.numberOfTapsRequired, fingers: double.numberOfTouchesRequired)
        let run = try Run(Script(trying: [step]), on: scene)
        guard run.fires(double.id), run.fires(single.id) else { continue }
        let message = "it also fires in the course of \(double.label); make it require that one to fail"
        var finding = Finding(.singleInDouble, on: single, message, shownBy: [step])
        finding.culprits = [double.identity]
        return finding
      }
    }
    return nil
  }
}

extension TapRecognizer {
  /// Few people double-tap to select a word, and no app can name that recognizer to wait for it.
  fileprivate var selectsText: Bool { owner?.type.isKind(ofAny: [.textView, .textField]) == true }
}
