import TouchEngine

/// What a presentation tells its presentation controller.
package enum PresentationNews {
  case willPresent, willDismiss, containerWillLayOut, containerDidLayOut
  case didPresent(completed: Bool)
  case didDismiss(completed: Bool)
}

/// A presentation controller and a transitioning delegate, as a presentation sees them. Nil leaves a thing to UIKit.
package protocol PresentationDirector {
  var presentedView: View? { get }
  var frameOfPresentedView: Rect? { get }
  var removesPresenter: Bool { get }
  func choreography(isPresenting: Bool) -> Choreography
  func tell(_ news: PresentationNews)
}
