import Interpreter
import SwiftUIModel
import TouchEngine
import UIKitModel

/// Sheets, covers and alerts.
enum PresentationLibrary {
  static var units: [LibraryUnit] {
    [
      LibraryUnit("extension View", presenters + settings, code: ofView),
      LibraryUnit("struct PresentationDetent: Hashable", code: detent),
      .line("enum PresentationContentInteraction { case automatic, resizes, scrolls }"),
      LibraryUnit("struct PresentationBackgroundInteraction", code: backgroundInteraction),
      .view("Alert", code: oldButtons + oldAlert), .view("ActionSheet", code: oldButtons + oldActionSheet),
      .view("_AlertButton", code: oldButton),
    ]
  }

  private static var presenters: [Native] {
    let styles: [(String, @Sendable () -> Presenter.Style)] = [
      ("sheet", { .sheet }), ("fullScreenCover", { .cover }), ("_alert", { .alert }), ("_dialog", { .dialog }),
    ]
    return styles.flatMap { name, style -> [Native] in
      let onDismiss = "onDismiss: (() -> Void)? = nil"
      return [
        .wrapper("\(name)(isPresented: Binding<Bool>, \(onDismiss), @ViewBuilder content: () -> View)") { call in
          let isPresented = call.flag(call.app(0).bound, label: "isPresented", usually: false)
          return call.presenter(of: isPresented ? call.deferred(2) : nil, as: style(), withdrawnBy: .bool(false))
        },
        .wrapper("\(name)(item: Binding<Any>, \(onDismiss), @ViewBuilder content: (Any) -> View)") { call in
          call.presenter(of: call.presentedItem(0).map { call.deferred(2, with: $0) }, as: style(), withdrawnBy: .null)
        },
      ]
    }
  }

  private static var settings: [Native] {
    [
      .annotation("presentationDetents(_ detents: Set<PresentationDetent>, selection: _Outside = nil)") { call in
        let detents = ((try? call.elements(call[0])) ?? []).map(call.runtime.object)
        return SheetSetting.detents { greatest in detents.compactMap { $0.detent(within: greatest) } }
      },
      .annotation("interactiveDismissDisabled(_ isDisabled: Bool = true)") {
        SheetSetting.isModal($0.flag(0, usually: false))
      },
      .annotation("presentationContentInteraction(_ behavior: PresentationContentInteraction)") {
        SheetSetting.scrollsFirst($0.app(0).caseName == "scrolls")
      },
      .annotation("_takingTouchesBehind(upThrough detent: PresentationDetent?)") { call in
        SheetSetting.takesTouchesBehind(upThrough: call.app(0).detent)
      },
    ]
  }

  private static let detent: String = """
    let _kind: String, _amount: CGFloat
    static let medium = Self(_kind: "medium", _amount: 0), large = Self(_kind: "large", _amount: 0)
    static func height(_ height: CGFloat) -> Self { Self(_kind: "height", _amount: _isUnknown(height) ? 300 : height) }
    static func fraction(_ share: CGFloat) -> Self { Self(_kind: "fraction", _amount: _isUnknown(share) ? 0.5 : share) }
    """

  private static let backgroundInteraction: String = """
    let _isEnabled: Bool, _limit: PresentationDetent?
    static let automatic = Self(_isEnabled: false, _limit: nil), disabled = automatic, enabled = Self(_isEnabled: true, _limit: nil)
    static func enabled(upThrough detent: PresentationDetent) -> Self { Self(_isEnabled: true, _limit: detent) }
    """

  /// On a phone a popover is a sheet.
  private static let ofView: String = """
    func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> View {
      interaction._isEnabled ? _takingTouchesBehind(upThrough: interaction._limit) : self
    }
    func popover(isPresented: Binding<Bool>, attachmentAnchor: _Outside = nil, arrowEdge: _Outside = nil, @ViewBuilder content: () -> View) -> View {
      sheet(isPresented: isPresented, content: content)
    }
    func popover(item: Binding<Any>, attachmentAnchor: _Outside = nil, arrowEdge: _Outside = nil, @ViewBuilder content: (Any) -> View) -> View {
      sheet(item: item, content: content)
    }
    func alert(_ title: String, isPresented: Binding<Bool>, presenting data: Any = (), @ViewBuilder actions: () -> View, message: (() -> View)? = nil) -> View {
      _alert(isPresented: isPresented) { actions(data) }
    }
    func confirmationDialog(
      _ title: String, isPresented: Binding<Bool>, titleVisibility: _Outside = nil, presenting data: Any = (), @ViewBuilder actions: () -> View,
      message: (() -> View)? = nil
    ) -> View {
      _dialog(isPresented: isPresented) { actions(data) }
    }
    func alert(isPresented: Binding<Bool>, content: () -> Alert) -> View { _alert(isPresented: isPresented, content: content) }
    func alert(item: Binding<Any>, content: (Any) -> Alert) -> View { _alert(item: item, content: content) }
    func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> View { _dialog(isPresented: isPresented, content: content) }
    func actionSheet(item: Binding<Any>, content: (Any) -> ActionSheet) -> View { _dialog(item: item, content: content) }
    """

  // MARK: The alerts of iOS 13, each of which stands for its buttons

  private static let oldButtons: String = "typealias Button = _AlertButton\n"

  private static let oldAlert: String = """
    init(title: Any, message: _Outside = nil, dismissButton: _AlertButton? = nil) { self.init(_as: Group { dismissButton }) }
    init(title: Any, message: _Outside = nil, primaryButton: _AlertButton, secondaryButton: _AlertButton) {
      self.init(_as: Group { primaryButton; secondaryButton })
    }
    """

  private static let oldActionSheet: String = """
    init(title: Any, message: _Outside = nil, buttons: [_AlertButton] = []) { self.init(_as: ForEach(buttons.indices) { buttons[$0] }) }
    """

  private static let oldButton: String = """
    static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Self { Self(_as: Button(action: action ?? {}) { label }) }
    static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Self { Self.default(label, action: action) }
    static func cancel(_ label: Text = Text("Cancel"), action: (() -> Void)? = nil) -> Self {
      Self(_as: Button(role: .cancel, action: action ?? {}) { label })
    }
    """
}

extension Call {
  /// What a binding holds that presents an item. One that is unknown is taken to hold none.
  func presentedItem(_ index: Int) -> AppValue? {
    let item = app(index).bound
    guard item.isUnknown else { return item.isNil ? nil : item.value }
    let guess = Guess("assumed to be nil", otherWays: 1, answer: .optional)
    return machine.guess(guess, at: machine.argument(labelled: "item")) == 0 ? nil : item.value
  }

  /// The first argument is the binding, and the second `onDismiss`.
  fileprivate func presenter(of content: (any ViewValue)?, as style: Presenter.Style, withdrawnBy off: AppValue)
    -> Presenter
  {
    var presenter = Presenter(view(), presenting: content, as: style, at: origin)
    presenter.withdraw = { [binding = app(0)] in binding.setBound(off) }
    presenter.onDismiss = { [action = app(1)] in action.call() }
    return presenter
  }
}

extension AppObject {
  /// For a `PresentationDetent`.
  fileprivate func detent(within greatest: Double) -> Detent? {
    guard typeName == "PresentationDetent", let kind = self["_kind"].string, let amount = self["_amount"].number else {
      return nil
    }
    guard kind == "height" || kind == "fraction" else { return kind == "medium" ? .medium : .large }
    return Detent(identifier: "\(kind) \(amount.short)", height: kind == "height" ? amount : amount * greatest)
  }
}
