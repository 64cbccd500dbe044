import Testing

/// The sources are the decompilation of `_UITouchPassthroughView`, and the class names in dumps of iOS 26.
struct PassthroughTests {
  private func hit(under className: String) throws -> String? {
    let dump = """
      <UIWindow: 0x1; frame = (0 0; 390 844)>
         | <Content: 0x2; frame = (0 0; 390 844)>
         | <\(className): 0x3; frame = (0 0; 390 844)>
      """
    return try Replayed(dump, aTap).hits.first
  }

  @Test(arguments: [
    "_UITouchPassthroughView", "UIKit._UITabBarContainerWrapperView", "_TtC5UIKit22_UITabBarContainerView",
    "_UIFloatingBarContainerView", "_TtGC5UIKit22FloatingBarHostingViewVS_20FloatingBarContainer_",
  ])
  func aContainerOfIOS26LetsATouchThrough(className: String) throws {
    #expect(try hit(under: className) == "Content")
  }

  @Test func aTransitionViewDoesNot() throws { #expect(try hit(under: "UITransitionView") == "UITransitionView") }
}
