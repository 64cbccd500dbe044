import Foundation
import Interpreter
import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// The names that a scene gives its handlers: functions, variables, ids, the app's classes and their properties.
///
/// Variables and properties are added while the scene is linked. After that it only makes declarations on demand.
final class SceneScope: HandlerScope, @unchecked Sendable {
  private let sources: Module
  private let hasSources: Bool
  private let labels: Labels
  private let aliases: [String: ObjectID]
  /// By id. Nil for an object that a patch has removed.
  private let classes: [UIClass?]
  /// What each of the app's class names inherits from, with and without its module.
  private let appClasses: [String: UIClass]
  let timerNames: [String]
  let functions: [ParsedFile]
  let knownNames: [String]
  /// As Swift spells them.
  private(set) var variableTypes: [String: String] = [:]
  private(set) var propertyTypes: [String: String] = [:]
  private let lock: NSLock = NSLock()
  private var made: [String: [SwiftDeclaration]] = [:]

  init(_ scene: Scene, functions: [ParsedFile], beside sources: Module) {
    var classes = [UIClass?](repeating: nil, count: scene.declaredCount)
    var appClasses: [String: UIClass] = [:]
    for id in scene.order where !scene.isMirrored(id) {
      classes[id.index] = scene[id].type
      let name = scene[id].className
      guard name != scene[id].type.name, appClasses[name] == nil else { continue }
      for spelling in [name, name.withoutModule] where UIClass.named(spelling) == nil && appClasses[spelling] == nil {
        appClasses[spelling] = scene[id].type
      }
    }
    self.sources = sources
    self.hasSources = !sources.files.isEmpty
    self.labels = scene.labels
    self.aliases = scene.aliases
    self.classes = classes
    self.appClasses = appClasses
    self.timerNames = scene.timers.map(\.name)
    self.functions = functions
    self.knownNames = scene.variables.map(\.name) + scene.order.compactMap { scene[$0].id }
  }

  func declares(_ id: ObjectID) -> Bool { classes.indices.contains(id.index) && classes[id.index] != nil }

  var sourceTypeNames: [String] { sources.typeNames }

  var appClassNames: [String] { appClasses.keys.sorted() }

  /// The class as which code sees the object.
  func swiftName(ofClassOf object: Object) -> String {
    let name = object.className
    return appClasses[name] === object.type ? name.asSwiftName ?? object.type.name : object.type.name
  }

  // MARK: Linking

  func declare(variable name: String, of type: String) {
    variableTypes[name] = type
    made[name] = nil
  }

  /// A name has one type, whichever objects declare it.
  func declare(property name: String, of type: String) {
    let known = propertyTypes[name] ?? type
    let areNumbers = [known, type].allSatisfy(["Int", "_Number", "Double", "CGFloat"].contains)
    propertyTypes[name] = known == type ? type : areNumbers ? "_Number" : "_"
    made["NSObject"] = nil
    made["UIView"] = nil
  }

  // MARK: Library

  var typesOfBareMembers: [String] {
    // The class of what code makes is not known until it has run, so its properties may be of any type.
    let others = hasSources ? Enumerations.all.map(\.name) : []
    return Enumerations.ofTouches.map(\.name) + ["CGFloat", "CGAffineTransform"] + others
  }

  func subclasses(of className: String) -> [String] {
    guard let type = UIClass.named(className) ?? appClasses[className] else { return [] }
    return UIClass.all.filter { $0 !== type && $0.isKind(of: type) }.map(\.name)
  }

  func declarations(named name: String) -> [SwiftDeclaration] {
    lock.withLock {
      if let known = made[name] { return known }
      let declared = functions.flatMap(\.declarations).filter { $0.names.contains(name) }
      let all = declared + units(named: name).flatMap { $0.declarations(named: name) }
      made[name] = all
      return all
    }
  }

  private func units(named name: String) -> [LibraryUnit] {
    guard let spelled = name.asSwiftName else { return [] }
    let value =
      variableTypes[name].map { variable(name, of: $0) } ?? aliases[name].flatMap { alias($0, spelled) }
      ?? labels.object(withID: name).flatMap { object($0, spelled) }
      ?? madeObject(name, spelled)
    let natives = name == "schedule" || name == "cancel" ? timerFunctions : []
    var units = [
      LibraryUnit(declaring: [name], natives + [value].compactMap { $0 }, code: classDeclaration(name, spelled))
    ]
    if name == "NSObject" { units.append(LibraryUnit("extension NSObject", self.appProperties)) }
    if name == "BinaryInteger" { units.append(Self.wholeNumbers) }
    if name == "UIView" { units.append(Looks.ofView(except: propertyTypes.keys)) }
    return Looks.typeNames.contains(name) && !isDeclaredElsewhere(name) ? units + [Looks.type(named: name)] : units
  }

  /// In a handler an integer may stand wherever a fraction does.
  private static let wholeNumbers: LibraryUnit = LibraryUnit(
    "extension BinaryInteger",
    code: """
      func rounded() -> CGFloat { CGFloat(self) }
      var isZero: Bool { self == 0 }
      """)

  private func classDeclaration(_ name: String, _ spelled: String) -> String {
    guard !isDeclaredElsewhere(name.withoutModule) else { return "" }
    guard let type = appClasses[name] else {
      return Self.isUnlistedClass(name) ? "@foreign class \(name): NSObject {}" : ""
    }
    let short = name.withoutModule
    let parent = short != name && appClasses[short] === type ? short.asSwiftName : nil
    return "@foreign \(hasSources ? "@peered " : "")class \(spelled): \(parent ?? type.name) {}"
  }

  /// In the sources, or in the libraries that they have.
  private func isDeclaredElsewhere(_ name: String) -> Bool {
    let libraries: [any Library] = hasSources ? [sources, SourceLibrary.shelf, Shelf.standard] : []
    return libraries.contains { $0.declarations(named: name).contains { !$0.names.isEmpty } }
  }

  /// Any other class of Apple's is fine to test for, unless it looks like a slip.
  private static func isUnlistedClass(_ name: String) -> Bool {
    guard ["UI", "_UI", "WK", "MK", "PK"].contains(where: name.hasPrefix), name.utf8.count <= 200,
      name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }), name != "UIKit",
      !Looks.typeNames.contains(name), UIKitLibrary.shelf.declarations(named: name).isEmpty
    else { return false }
    return !UIClass.all.contains { Spelling.editDistance(Array(name.utf8), Array($0.name.utf8)) <= 2 }
  }

  // MARK: Natives

  private func object(_ id: ObjectID, _ spelled: String) -> Native? {
    // With sources its class may be one of the app's.
    classes[id.index].map { type in
      Native("var \(spelled): \(hasSources ? "_" : type.name)") { $0.result(ModelValue($0.runtime.world[id])) }
    }
  }

  /// It may name what code has made, which has no class in the scene.
  private func alias(_ id: ObjectID, _ spelled: String) -> Native? {
    object(id, spelled) ?? Native("var \(spelled): _") { $0.result(ModelValue($0.runtime.world[id])) }
  }

  /// The labels of what code makes are only known once it has run.
  private func madeObject(_ name: String, _ spelled: String) -> Native? {
    guard hasSources, name.first?.isLowercase == true, name != "schedule", name != "cancel", !isDeclaredElsewhere(name),
      !functions.contains(where: { $0.declarations.contains { $0.names.contains(name) } })
    else { return nil }
    return Native("var \(spelled): _") { call in
      // A library's code looks here too, for a name that it cannot place.
      guard !call.machine.isRunningSources else { return .newUnknown }
      do throws(Diagnostic) {
        return call.result(try call.runtime.world.resolve(Reference(name)))
      } catch {
        throw call.machine.trap(error.message)
      }
    }
  }

  private func variable(_ name: String, of type: String) -> Native {
    Native(
      "@lending var \(name.asSwiftName ?? name): \(type)", get: { $0.runtime.variables[name] ?? .null },
      set: { call in
        call.runtime.variables[name] = call[0]
        call.runtime.noteSet(name, toAppValue: call[0], on: nil)
      })
  }

  private var appProperties: [Native] {
    propertyTypes.sorted { $0.key < $1.key }.compactMap { name, type in
      @Sendable func owner(_ call: Call) throws -> Entity {
        guard let entity = call.receiver.peer as? Entity, call.runtime.properties[entity.id]?[name] != nil
        else {
          throw call.machine.mismatch(call.receiver, wanted: "an object whose 'properties' have '\(name)'")
        }
        return entity
      }
      return name.asSwiftName.map { spelled in
        Native(
          "@lending var \(spelled): \(type)", get: { $0.runtime.properties[try owner($0).id]?[name] ?? .null },
          set: { call in
            let entity = try owner(call)
            call.runtime.properties[entity.id]?[name] = call[0]
            call.runtime.noteSet(name, toAppValue: call[0], on: entity)
          })
      }
    }
  }

  private var timerFunctions: [Native] {
    @Sendable func timer(_ call: Call) throws -> Int {
      let name = try call.string(0)
      guard let index = call.runtime.scope.timerNames.firstIndex(of: name) else {
        throw call.machine.trap("'timers' has no '\(name)'")
      }
      return index
    }
    return [
      .action("func schedule(_ timer: String, after seconds: Double)") { call in
        let world = call.runtime.world
        world.state(NamedTimers.self).schedule(try timer(call), after: try call.double(1), in: world)
      },
      .action("func cancel(_ timer: String)") { call in
        let world = call.runtime.world
        world.state(NamedTimers.self).cancel(try timer(call), in: world)
      },
    ]
  }
}

extension AppRuntime {
  /// Storage is unset while its value is lent out for a change, which is no change itself.
  fileprivate func noteSet(_ name: String, toAppValue value: AppValue, on object: Object?) {
    if case .unset = value { return }
    noteSet(name, to: modelValue(value) ?? .string("<unknown>"), on: object)
  }
}
