/// Selectors and notifications.
enum MessageLibrary {
  static let units: [LibraryUnit] = [
    LibraryUnit(
      "struct Selector: Hashable, ExpressibleByStringLiteral, CustomStringConvertible",
      code: """
        let description: String
        init(_ name: String) { description = name }
        init(stringLiteral name: String) { description = name }
        """),
    LibraryUnit(
      declaring: ["_perform", "_responds", "_isUnknown", "NSSelectorFromString"], functions,
      code: "func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }"),
    LibraryUnit("extension NSObject", code: performing),
    LibraryUnit(
      "enum _Delayed", code: "static var requests: [(target: AnyObject, selector: Selector, cancel: () -> Void)] = []"),
    .line("typealias NSNotification = Notification"),
    LibraryUnit("struct Notification", code: notification),
    LibraryUnit("final class NotificationCenter", code: center),
    LibraryUnit(
      "final class _Subscription: NSObject",
      code: """
        weak var observer: AnyObject?
        weak var sender: AnyObject?
        var name: Notification.Name?, hasSender = false, deliver: ((Notification) -> Void)?
        """),
  ]

  private static var functions: [Native] {
    @Sendable func method(in call: Call) throws -> Method? {
      guard let name = call[0].unwrapped.instance?.fields.first?.text else { return nil }
      return call.machine.method(forSelector: String(name), of: call[1])
    }
    return [
      Native("func _perform(_ selector: Selector, on target: Any, with arguments: [Any?]) -> Any?") { call in
        guard let method = try method(in: call) else { return .newUnknown }
        return try call.machine.invoke(method, on: call[1], with: try call.elements(call[2]))
      },
      Native("func _responds(to selector: Selector, _ target: Any) -> Bool") { call in
        // One that is spelled with its labels means no other method of that name.
        let name = call[0].unwrapped.instance?.fields.first?.text.map(String.init) ?? ""
        return .bool(try name.contains("(") ? call.machine.method(name, of: call[1]) != nil : method(in: call) != nil)
      },
      Native("func _isUnknown(_ value: Any?) -> Bool") { .bool($0[0].unwrapped.isUnknown) },
    ]
  }

  private static let performing: String = """
    func responds(to selector: Selector) -> Bool { _responds(to: selector, self) }
    func forwardingTarget(for selector: Selector) -> Any? { nil }
    func perform(_ selector: Selector, with first: Any? = nil) -> Any? { _perform(selector, on: self, with: [first]) }
    func perform(_ selector: Selector, with argument: Any?, afterDelay delay: Double, inModes: _Outside = nil) {
      let cancel = _schedule(after: delay) { _perform(selector, on: self, with: [argument]) }
      _Delayed.requests.append((self, selector, cancel))
    }
    func performSelector(onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool) {
      if waits { perform(selector, with: argument) } else { perform(selector, with: argument, afterDelay: 0) }
    }
    static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector? = nil, object: Any? = nil) {
      _Delayed.requests.removeAll { request in
        let isMeant = request.target === target && (selector == nil || request.selector == selector)
        if isMeant { request.cancel() }
        return isMeant
      }
    }
    """

  private static let notification: String = """
    struct Name: Hashable {
      let rawValue: String
      init(_ rawValue: String) { self.rawValue = rawValue }
      init(rawValue: String) { self.rawValue = rawValue }
    }
    var name: Name
    var object: Any? = nil
    var userInfo: [AnyHashable: Any]? = nil
    """

  /// A name that is unknown is one of the system's, which nothing here posts.
  private static let center: String = """
    static let `default` = NotificationCenter()
    var _subscriptions: [_Subscription] = []
    func addObserver(
      forName name: Notification.Name?, object: Any?, queue: OperationQueue?, using block: @escaping (Notification) -> Void
    ) -> NSObjectProtocol {
      let subscription = _Subscription()
      subscription.observer = subscription
      subscription.name = name
      subscription.hasSender = !_isUnknown(object) && object != nil
      subscription.sender = object
      subscription.deliver = block
      if !_isUnknown(name) { _subscriptions.append(subscription) }
      return subscription
    }
    func addObserver(_ observer: AnyObject, selector: Selector, name: Notification.Name?, object: Any?) {
      let subscription = addObserver(forName: name, object: object, queue: nil) { [weak observer] notification in
        if let observer { _perform(selector, on: observer, with: [notification]) }
      }
      subscription.observer = observer
    }
    func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
      guard !_isUnknown(name), !_isUnknown(observer) else { return }
      _subscriptions.removeAll { $0.observer === observer && (name == nil || $0.name == name) }
    }
    func post(name: Notification.Name, object: Any? = nil, userInfo: [AnyHashable: Any]? = nil) {
      post(Notification(name: name, object: object, userInfo: userInfo))
    }
    func post(_ notification: Notification) {
      guard !_isUnknown(notification.name) else { return }
      for subscription in _subscriptions where subscription.name == nil || subscription.name == notification.name {
        if !subscription.hasSender || subscription.sender === notification.object { subscription.deliver?(notification) }
      }
    }
    """
}
