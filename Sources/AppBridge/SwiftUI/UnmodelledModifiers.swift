/// The modifiers that bear on touches or on layout, and that the model lacks. Using one is a gap.
enum UnmodelledModifiers {
  private static let ofSwiftUI: Set<String> = [
    "alignmentGuide", "contentMargins", "defaultScrollAnchor", "defersSystemGestures", "fileExporter", "fileImporter",
    "focused", "gridCellColumns", "inspector", "matchedGeometryEffect", "navigationTransition", "onMove",
    "onScrollGeometryChange", "onScrollPhaseChange", "onScrollVisibilityChange", "photosPicker", "projectionEffect",
    "quickLookPreview", "rotation3DEffect", "scrollBounceBehavior", "scrollPosition", "searchable", "textSelection",
    "visualEffect",
  ]

  /// Words in the names of others, also of those that a package adds.
  private static let words: Set<Substring> = [
    "gesture", "tap", "swipe", "drag", "drop", "press", "touch", "hit", "introspect", "sheet", "popup", "zoomable",
  ]

  /// These only look as if they did.
  private static let harmless: [String] = ["accessibility", "presentationDragIndicator", "dropShadow", "onKeyPress"]

  static func bearsOnTouches(_ name: String) -> Bool {
    guard !ofSwiftUI.contains(name) else { return true }
    let spaced = name.map { $0.isUppercase ? " " + $0.lowercased() : String($0) }.joined()
    return !harmless.contains(where: name.hasPrefix) && spaced.split(separator: " ").contains(where: words.contains)
  }
}
