import TouchEngine

/// The navigation bar with its back button, and the toolbar.
extension NavigationController {
  private var barHeight: Double {
    let inSheet = modalPresentationStyle.isSheet(ios: world.ios)
    let plain: Double = world.ios >= 26 ? 54 : inSheet ? 56 : 44
    return plain + (showsLargeTitle ? 52 : 0)
  }

  var insetsOfBars: Insets {
    Insets(navigationBar == nil || isNavigationBarHidden ? 0 : barHeight, 0, isToolbarHidden ? 0 : ItemBar.height, 0)
  }

  package var toolbar: View {
    if let madeToolbar { return madeToolbar }
    let made = makeBar(.toolbar, labelled: "toolbar", in: loadedView)
    made.isHidden = isToolbarHidden
    madeToolbar = made
    return made
  }

  func barDidChange() {
    guard let navigationBar else { return }
    navigationBar.isHidden = isNavigationBarHidden
    madeToolbar?.isHidden = isToolbarHidden
    view?.layout.setNeedsLayout()
  }

  func placeBars() {
    guard let view else { return }
    let safeArea = view.layout.insets.safeArea
    navigationBar?.frame = Rect(0, safeArea.top, view.bounds.width, barHeight)
    madeToolbar?.frame = Rect(
      0, view.bounds.height - safeArea.bottom - ItemBar.height, view.bounds.width, ItemBar.height)
    guard world.hasSources, let bar = navigationBar as? ItemBar else { return }
    let isWanted = viewControllers.count > 1 && !hasNoBackButton
    if isWanted != (bar.backItem != nil) {
      bar.backItem = isWanted ? .button(Unowned(backButton ?? makeBackButton())) : nil
    }
  }

  private func makeBackButton() -> Control {
    let button: Control = world.make(.button, className: "_UIButtonBarButton", at: place)
    world.suggest(label: "backButton", from: .role, for: button)
    button.text = "Back"
    button.addAction(Action(target: self, NavigationController.goBack), for: [.touchUpInside])
    backButton = button
    return button
  }

  private func goBack() {
    if stage.transition == nil { pop(animated: true) }
  }
}
