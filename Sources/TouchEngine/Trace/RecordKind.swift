/// A kind of record, by which a sink says what it wants. The engine has a fixed few, and each feature can add more.
package struct RecordKind: Hashable, Sendable {
  package let name: String
  /// Lets the engine tell, with one instruction, that nobody wants a record. All the features' kinds share one.
  let bit: UInt32

  private init(_ name: String, bitNumber: UInt32) {
    self.name = name
    self.bit = 1 << bitNumber
  }

  package init(feature name: String) { self.init(name, bitNumber: 0) }

  package static var hit: RecordKind { RecordKind("hit", bitNumber: 1) }
  package static var state: RecordKind { RecordKind("state", bitNumber: 2) }
  package static var wait: RecordKind { RecordKind("wait", bitNumber: 3) }
  package static var delegate: RecordKind { RecordKind("delegate", bitNumber: 4) }
  package static var action: RecordKind { RecordKind("action", bitNumber: 5) }
  package static var touches: RecordKind { RecordKind("touches", bitNumber: 6) }
  package static var set: RecordKind { RecordKind("set", bitNumber: 7) }
  package static var print: RecordKind { RecordKind("print", bitNumber: 8) }

  package static var call: RecordKind { RecordKind("call", bitNumber: 16) }

  // These serve analysis and drawing, and are in no line format.
  package static var note: RecordKind { RecordKind("note", bitNumber: 9) }
  package static var joined: RecordKind { RecordKind("joined", bitNumber: 10) }
  package static var unfinished: RecordKind { RecordKind("unfinished", bitNumber: 11) }
  package static var aim: RecordKind { RecordKind("aim", bitNumber: 12) }
  package static var watched: RecordKind { RecordKind("watched", bitNumber: 13) }
  package static var sample: RecordKind { RecordKind("sample", bitNumber: 14) }
  package static var layout: RecordKind { RecordKind("layout", bitNumber: 15) }
  package static var code: RecordKind { RecordKind("code", bitNumber: 17) }
  package static var motion: RecordKind { RecordKind("motion", bitNumber: 18) }
}
