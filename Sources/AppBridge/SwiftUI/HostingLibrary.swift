import Interpreter
import SwiftUIModel
import TouchEngine
import UIKitModel

/// SwiftUI inside UIKit, and the protocols for UIKit inside SwiftUI.
enum HostingLibrary {
  static var bindings: [Binding] {
    [
      Binding("UIHostingController", code: hostingController),
      Binding("_UIHostingView", ofHostingView),
    ]
  }

  static var units: [LibraryUnit] {
    AppRepresentable.Kind.allCases.flatMap { kind -> [LibraryUnit] in
      let name = kind.protocolName
      return [
        LibraryUnit(
          "protocol \(name)\(kind == .recognizer ? "" : ": View")", code: "typealias Context = _RepresentableContext"),
        .line("typealias \(name)Context = _RepresentableContext"),
      ]
    } + [
      LibraryUnit(
        "@partial struct _RepresentableContext",
        code: "let coordinator: Any, environment: EnvironmentValues, converter: _CoordinateSpaceConverter"),
      LibraryUnit("@partial struct _CoordinateSpaceConverter", [location], code: converter),
      LibraryUnit(declaring: ["_makeHostingView"], [makeHostingView]),
      LibraryUnit("struct UIHostingConfiguration: UIContentConfiguration", code: configuration),
      // What the recognizer of a tap or a Button passes for. See the rule `sw.bridge.tap-kind`.
      LibraryUnit(
        "@foreign @peered class UIKitResponderGestureRecognizer: UITapGestureRecognizer", [tapCount],
        code: "var numberOfTouchesRequired: Int { 1 }"),
    ]
  }

  private static let hostingController: String = """
    var rootView: Any { didSet { _hostingView?._show(rootView) } }
    var _hostingView: _UIHostingView?
    init(rootView: View) {
      self.rootView = rootView
      super.init(nibName: nil, bundle: nil)
    }
    init?(coder: NSCoder, rootView: View) {
      self.rootView = rootView
      super.init(nibName: nil, bundle: nil)
    }
    func loadView() {
      _hostingView = _makeHostingView(rootView)
      view = _hostingView
    }
    func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
    """

  private static var makeHostingView: Native {
    Native("func _makeHostingView(_ content: Any) -> _UIHostingView") { call in
      try call.machine.spend(AppRuntime.stepsToMake)
      let view = HostingView.make(in: call.runtime.world, at: call.machine.location?.place)
      view.show(call.view(0))
      return call.result(view)
    }
  }

  private static var ofHostingView: [Native] {
    [
      .action("func _show(_ content: Any)") { try $0.this(HostingView.self).show($0.view(0)) },
      Native("var subviews: [UIView]") { $0.result(try $0.this(HostingView.self).subviewsForApp) },
      Native("func sizeThatFits(_ size: CGSize) -> CGSize") { call in
        let size: Size = try call.model(0)
        let offer = Proposal(each: { size[$0] > 0 && size[$0] < Limits.points ? size[$0] : nil })
        return call.result(.size(try call.this(HostingView.self).graph.size(fitting: offer)))
      },
    ]
  }

  private static let configuration: String = """
    let _content: View
    var _margins = EdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)
    init(@ViewBuilder content: () -> View) { _content = content() }
    func makeContentView() -> UIView { _makeHostingView(_content.frame(maxWidth: .infinity, alignment: .leading).padding(_margins)) }
    func margins(_ edges: Edge.Set, _ length: CGFloat) -> Self {
      var changed = self
      if edges.contains(.top) { changed._margins.top = length }
      if edges.contains(.leading) { changed._margins.leading = length }
      if edges.contains(.bottom) { changed._margins.bottom = length }
      if edges.contains(.trailing) { changed._margins.trailing = length }
      return changed
    }
    func background(_ style: Any) -> Self { self }
    func minSize(width: _Outside = nil, height: _Outside = nil) -> Self { self }
    """

  private static var location: Native {
    Native("func location(in space: CoordinateSpace) -> CGPoint") { call in
      guard let recognizer = call.app()["_recognizer"].value.peer as? Recognizer, let view = recognizer.view else {
        return .newUnknown
      }
      return call.result(.point(view.convert(fromScreen: recognizer.location, to: call.space(ofGesture: 0))))
    }
  }

  private static let converter: String = """
    let _recognizer: Any
    var localLocation: CGPoint { location(in: .local) }
    var localTranslation: CGPoint? { (_recognizer as? UIPanGestureRecognizer)?.translation(in: nil) }
    var localVelocity: CGPoint? { (_recognizer as? UIPanGestureRecognizer)?.velocity(in: nil) }
    func translation(in space: CoordinateSpace) -> CGPoint? { localTranslation }
    func velocity(in space: CoordinateSpace) -> CGPoint? { localVelocity }
    """

  private static var tapCount: Native {
    Native("var numberOfTapsRequired: Int") { .int(try $0.this(GestureRecognizer.self).claimedTapCount ?? 1) }
  }
}
