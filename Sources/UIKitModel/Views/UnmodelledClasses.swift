import TouchEngine

extension Entity {
  /// Apple's classes that handle touches themselves, and that the model takes for plain views, controls or controllers.
  private static let unmodelledClasses: Set<String> = [
    "UISplitViewController", "UIHostingController",
    "UIDatePicker", "UISearchBar", "UICalendarView", "UIColorWell", "UIPasteControl", "UISearchController",
    "UIImagePickerController", "UIActivityViewController", "UIDocumentPickerViewController", "SFSafariViewController",
    "AVPlayerViewController", "QLPreviewController", "PKCanvasView", "PDFView", "SCNView", "SKView", "ARSCNView",
  ]

  /// The one of those that it is, or inherits from.
  package final var unmodelledClass: String? {
    // A hosting controller is modelled where it has its SwiftUI view, and not in a dump.
    if let controller = self as? Controller, world.hasSources, type.name == "UIHostingController" {
      guard controller.view != nil, controller.view?.layout.content == nil else { return nil }
    }
    return ([className] + type.ancestry.map(\.name)).first(where: Self.unmodelledClasses.contains)
  }
}
