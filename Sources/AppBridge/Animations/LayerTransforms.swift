import Interpreter

/// `CATransform3D`, as far as it stays in the plane of the screen. A turn about another axis gives an unknown.
enum LayerTransforms {
  private static let functions: [String] = [
    "Identity", "MakeAffineTransform", "MakeScale", "MakeTranslation", "MakeRotation", "Scale", "Translate", "Rotate",
    "Concat",
  ]

  static let units: [LibraryUnit] = [
    LibraryUnit("@partial struct CATransform3D: Equatable", code: "var _flat: CGAffineTransform, m34: CGFloat = 0"),
    LibraryUnit(
      declaring: functions.map { "CATransform3D" + $0 },
      code: """
        let CATransform3DIdentity = CATransform3D(_flat: .identity)
        func CATransform3DMakeAffineTransform(_ flat: CGAffineTransform) -> CATransform3D { CATransform3D(_flat: flat) }
        func CATransform3DMakeScale(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
          CATransform3D(_flat: CGAffineTransform(scaleX: x, y: y))
        }
        func CATransform3DMakeTranslation(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
          CATransform3D(_flat: CGAffineTransform(translationX: x, y: y))
        }
        func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
          guard x == 0, y == 0 else { return _Outside.transform }
          return CATransform3D(_flat: CGAffineTransform(rotationAngle: z < 0 ? -angle : angle))
        }
        func CATransform3DConcat(_ first: CATransform3D, _ second: CATransform3D) -> CATransform3D {
          CATransform3D(_flat: first._flat.concatenating(second._flat))
        }
        func CATransform3DScale(_ base: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
          CATransform3DConcat(CATransform3DMakeScale(x, y, z), base)
        }
        func CATransform3DTranslate(_ base: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
          CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), base)
        }
        func CATransform3DRotate(_ base: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
          CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), base)
        }
        """),
  ]
}
