import TouchEngine
import UIKitModel

/// The places whose estimated sizes have been noted. One line of code can make many views.
private final class NotedEstimates: WorldState {
  var places: Set<AppGap.Place> = []
}

/// Sizes that are only estimates, and so gaps.
extension World {
  /// What the sizes of the views from there are multiplied by, in a replay that tries whether they matter.
  func stretch(at origin: Origin) -> Double {
    guard case .size(let place, let factor) = variation, place == origin.place else { return 1 }
    return factor
  }

  func noteEstimate(of view: View, _ detail: String = "its size is an estimate") {
    guard !view.layout.isEstimated else { return }
    view.layout.isEstimated = true
    guard state(NotedEstimates.self).places.insert(view.place).inserted else { return }
    let text = view.text.map { "\(view.className):\($0.prefix(40))" } ?? view.className
    var gap = AppGap(kind: AppGap.LayoutKind.estimate.rawValue, text: text, detail: detail, place: view.place)
    gap.trial = .replay([1.25, 0.75].map { .size(at: view.place, factor: $0) })
    note(gap)
  }
}
