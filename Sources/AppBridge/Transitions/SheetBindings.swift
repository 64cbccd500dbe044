import Interpreter
import TouchEngine
import UIKitModel

/// `UISheetPresentationController`, which keeps the model's sheet up to date.
enum SheetBindings {
  static var natives: [Native] {
    [
      Native("var _greatestDetentValue: CGFloat") { .cgFloat(try $0.controller.sheet.greatestDetentValue) },
      Native(
        "var _selectedDetent: String?", get: { $0.result(try $0.controller.sheet.selectedIdentifier.value) },
        set: { try $0.controller.sheet.selectedIdentifier = $0.app(0).string }),
      .action("func _setSheet(_ names: [String], heights: [CGFloat?], undimmed: String?, expands: Bool)") { call in
        let sheet = try call.controller.sheet
        sheet.detents = zip(call.app(0).items, call.app(1).items).map { name, height in
          Detent(identifier: name.string ?? "", height: height.isNil ? nil : height.answer(estimating: 400, "pt"))
        }
        sheet.largestUndimmedIdentifier = call.app(2).string
        sheet.expandsOnScroll = call.app(3).answer(usually: true)
      },
      .action("func _connectSheetDelegate()") { connectDelegate(of: try $0.controller) },
    ]
  }

  private static func connectDelegate(of controller: ViewController) {
    for hook in [
      Hook.sheetShouldDismiss, .sheetWillDismiss, .sheetDidDismiss, .sheetDidAttemptToDismiss, .sheetDidChangeDetent,
    ] {
      controller.answer(hook) { screen, _ in
        let sheet = screen["_lastSheet"]
        let answer = sheet["delegate"].send(hook.name + "(_:)", sheet.value)
        return hook.result == .bool ? .bool(answer?.answer(usually: true) ?? true) : .none
      }
    }
  }

  static let ofController: String = """
    var _lastSheet: UISheetPresentationController?
    var _isSheet: Bool { _isUnknown(modalPresentationStyle) || [.automatic, .pageSheet, .formSheet, .popover].contains(modalPresentationStyle) }
    var sheetPresentationController: UISheetPresentationController? {
      parent?.sheetPresentationController ?? presentationController as? UISheetPresentationController
    }

    """

  static var units: [LibraryUnit] {
    [
      .line("protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}"),
      LibraryUnit("@partial final class UISheetPresentationController: UIPresentationController", code: sheet),
    ]
  }

  private static let sheet: String = """
    struct _Context {
      let maximumDetentValue: CGFloat
      var containerTraitCollection: UITraitCollection { .current }
    }
    final class Detent: NSObject {
      struct Identifier: Hashable {
        let rawValue: String
        init(_ rawValue: String) { self.rawValue = rawValue }
        init(rawValue: String) { self.rawValue = rawValue }
        static let medium = Identifier("medium"), large = Identifier("large")
      }
      let identifier: Identifier, _resolver: ((_Context) -> CGFloat?)?
      init(_ identifier: Identifier, _ resolver: ((_Context) -> CGFloat?)?) {
        self.identifier = identifier
        _resolver = resolver
      }
      static func medium() -> Detent { Detent(.medium, nil) }
      static func large() -> Detent { Detent(.large, nil) }
      static func custom(identifier: Identifier? = nil, resolver: @escaping (_Context) -> CGFloat?) -> Detent {
        Detent(identifier ?? Identifier(UUID().uuidString), resolver)
      }
    }
    var detents: [Detent] = [.large()] { didSet { invalidateDetents() } }
    var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { invalidateDetents() } }
    var prefersScrollingExpandsWhenScrolledToEdge = true { didSet { invalidateDetents() } }
    var selectedDetentIdentifier: Detent.Identifier? {
      get { presentedViewController._selectedDetent.map { Detent.Identifier($0) } }
      set { presentedViewController._selectedDetent = newValue?.rawValue }
    }
    override init(presentedViewController: UIViewController, presenting presenter: UIViewController?) {
      super.init(presentedViewController: presentedViewController, presenting: presenter)
      presentedViewController._lastSheet = self
      presentedViewController._connectSheetDelegate()
      selectedDetentIdentifier = nil
      invalidateDetents()
    }
    override func presentationTransitionWillBegin() { invalidateDetents() }
    func animateChanges(_ changes: () -> Void) { changes() }
    func invalidateDetents() {
      let context = _Context(maximumDetentValue: presentedViewController._greatestDetentValue)
      var names: [String] = [], heights: [CGFloat?] = []
      for detent in detents where !_isUnknown(detent) {
        let height = detent._resolver?(context)
        if detent._resolver != nil, !_isUnknown(height), height == nil { continue }
        names.append(detent.identifier.rawValue)
        heights.append(height)
      }
      presentedViewController._setSheet(
        names, heights: heights, undimmed: largestUndimmedDetentIdentifier?.rawValue,
        expands: prefersScrollingExpandsWhenScrolledToEdge)
    }
    """
}
