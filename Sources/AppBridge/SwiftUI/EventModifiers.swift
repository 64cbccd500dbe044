import Interpreter
import SwiftUIModel
import TouchEngine

/// `onAppear`, `onChange`, `task`, preferences and `withAnimation`. None of their closures gives a `call` record.
enum EventModifiers {
  static var units: [LibraryUnit] {
    [
      LibraryUnit("extension View", events + preferences, code: ofView), .line("protocol PreferenceKey {}"),
      LibraryUnit("extension PreferenceKey", code: ofPreferenceKey),
      LibraryUnit("struct _PreferenceReader: ViewModifier", code: preferenceReader),
      LibraryUnit(
        "@partial struct _AnchorSource",
        code: "let point: UnitPoint?\nstatic let bounds = Self(point: nil), center = Self(point: .center)"),
      LibraryUnit("@partial final class Transaction: NSObject", code: "init(animation: _Outside = nil) {}"),
      LibraryUnit(declaring: ["withAnimation", "withTransaction"], code: animating),
    ]
  }

  private static var events: [Native] {
    [
      .wrapper("_whileShown(id: Any = 0, start: (() -> Any)?, stop: ((Any) -> Void)?)") { call in
        let start = call.app(1)
        let stop = call.app(2)
        var appearance = Appearance(of: call.view())
        appearance.key = Held(call[0])
        appearance.start = { start.call().value }
        appearance.stop = { stop.call(withAnyOf: [$0 as? AppValue ?? .void]) }
        return appearance
      },
      .wrapper("onChange(of value: Any, initial: Bool = false, _ action: () -> Void)") { call in
        let action = call.app(2)
        let takesBoth = call.machine.parameterCount(of: action.value) == 2
        return ChangeObserver(call.view(), of: Held(call[0]), runsAtFirst: call.app(1).model() == true) { old, new in
          action.call(withAnyOf: takesBoth ? [old.appValue, new.appValue] : [new.appValue])
        }
      },
    ]
  }

  private static var preferences: [Native] {
    [
      .wrapper("_writingPreference(_ key: Any, _ transform: (Any) -> Any)") { call in
        let transform = call.app(1)
        return PreferenceWriter(call.view(), key: key(call.app(0))) { Held(transform.call($0.appValue).value) }
      },
      .wrapper("onPreferenceChange(_ key: Any, perform action: (Any) -> Void)") { call in
        let action = call.app(1)
        return PreferenceObserver(call.view(), key: key(call.app(0))) { action.call($0.appValue) }
      },
    ]
  }

  private static func key(_ type: AppObject) -> PreferenceKey {
    PreferenceKey(type.value.key ?? "") {
      Held(type["defaultValue"].value)
    } reduce: { first, next in
      Held(type.send("_reduced(_:_:)", first.appValue, next.appValue)?.value ?? next.appValue)
    }
  }

  private static let ofPreferenceKey: String = """
    static var defaultValue: Any { nil }
    static func _reduced(_ first: Any, _ next: Any) -> Any {
      var value = first
      reduce(value: &value, nextValue: { next })
      return value
    }
    """

  private static let preferenceReader: String = """
    let key: Any, isInFront: Bool, alignment: Alignment, layer: (Any) -> View
    @State var values: [Any] = []
    func body(content: View) -> View {
      let observed = content.onPreferenceChange(key) { values = [$0] }
      let made = layer(values.isEmpty ? key.defaultValue : values[0])
      return isInFront ? observed.overlay(alignment: alignment) { made } : observed.background(alignment: alignment) { made }
    }
    """

  private static let ofView: String = """
    func onAppear(perform action: (() -> Void)? = nil) -> View { _whileShown(start: action, stop: nil) }
    func onDisappear(perform action: (() -> Void)? = nil) -> View { _whileShown(start: nil, stop: action) }
    func task(id: Any = 0, priority: _Outside = nil, _ action: @escaping () -> Void) -> View {
      _whileShown(id: id, start: { Task(operation: action) }, stop: { task in task.cancel() })
    }
    func onReceive(_ publisher: Any, perform action: @escaping (Any) -> Void) -> View {
      _whileShown(start: { publisher.sink(receiveValue: action) }, stop: { subscription in subscription.cancel() })
    }
    func onChange(of value: Any, perform action: @escaping (Any) -> Void) -> View { onChange(of: value, initial: false, action) }
    func onGeometryChange(for type: Any, of transform: @escaping (GeometryProxy) -> Any, action: @escaping (Any) -> Void) -> View {
      background { GeometryReader { proxy in EmptyView().onChange(of: transform(proxy), initial: true, action) } }
    }
    func preference(key: Any, value: Any) -> View { _writingPreference(key) { _ in value } }
    func transformPreference(_ key: Any, _ change: @escaping (inout Any) -> Void) -> View {
      _writingPreference(key) { inner in
        var value = inner
        change(&value)
        return value
      }
    }
    func anchorPreference(key: Any, value source: _AnchorSource, transform: @escaping (Anchor<Any>) -> Any) -> View {
      background {
        GeometryReader { proxy in
          EmptyView().preference(key: key, value: transform(Anchor(_frame: proxy.frame(in: .global), _point: source.point)))
        }
      }
    }
    func overlayPreferenceValue(_ key: Any, alignment: Alignment = .center, @ViewBuilder _ layer: @escaping (Any) -> View) -> View {
      modifier(_PreferenceReader(key: key, isInFront: true, alignment: alignment, layer: layer))
    }
    func backgroundPreferenceValue(_ key: Any, alignment: Alignment = .center, @ViewBuilder _ layer: @escaping (Any) -> View) -> View {
      modifier(_PreferenceReader(key: key, isInFront: false, alignment: alignment, layer: layer))
    }
    """

  /// Views go to their new places at once. A completion comes after the time of SwiftUI's usual animation.
  private static let animating: String = """
    func withAnimation<Result>(_ animation: _Outside = nil, _ body: () -> Result) -> Result { body() }
    func withAnimation<Result>(
      _ animation: _Outside = nil, completionCriteria: _Outside = nil, _ body: () -> Result, completion: @escaping () -> Void
    ) -> Result {
      _schedule(after: 0.35, completion)
      return body()
    }
    func withTransaction<Result>(_ transaction: Any, _ body: () -> Result) -> Result { body() }
    func withTransaction<Result>(_ path: Any, _ value: Any, _ body: () -> Result) -> Result { body() }
    """
}
