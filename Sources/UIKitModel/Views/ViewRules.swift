import TouchEngine

extension Rule {

  /// Those above, and the rules that no reason names.
  static let views: [Rule] = [
    Rule(
      "hit.defaults", .documented, .apple("uilabel/isuserinteractionenabled, and the same page of uiimageview"),
      "Labels and image views start with interaction off.")
  ]
}
