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
    ([className] + type.ancestry.map(\.name)).first(where: Self.unmodelledClasses.contains)
  }
}
