import Interpreter
import TouchEngine
import UIKitModel

/// `UIPickerView`.
enum PickerBindings {
  static var binding: Binding { Binding("UIPickerView", natives, code: code) }

  static let units: [LibraryUnit] = ["UIPickerViewDataSource", "UIPickerViewDelegate"].map {
    .line("protocol \($0): NSObjectProtocol {}")
  }

  private static var natives: [Native] {
    [
      .action("func reloadAllComponents()") { call in
        let picker = try call.this(PickerView.self)
        picker.answer(.pickerRowCounts) { own, _ in rowCounts(of: own).value }
        picker.forward(.pickerDidSelect, as: "pickerView(_:didSelectRow:inComponent:)", isRecorded: true)
        picker.reload()
      },
      Native("func selectedRow(inComponent component: Int) -> Int") {
        .int(try $0.this(PickerView.self).selectedRow(inComponent: try $0.int(0)))
      },
      .action("func selectRow(_ row: Int, inComponent component: Int, animated: Bool)") {
        try $0.this(PickerView.self).select(row: try $0.int(0), inComponent: try $0.int(1))
      },
    ]
  }

  private static func rowCounts(of picker: AppObject) -> [Int] {
    // UIKit asks the delegate where there is no data source.
    let source = picker["dataSource"].isNil ? picker["delegate"] : picker["dataSource"]
    let components = source.send("numberOfComponents(in:)", picker.value)?.answer(estimating: 1, "component") ?? 1
    return (0..<components.rounded().clamped(0, 20).saturatedInt).map { component in
      let answer = source.send("pickerView(_:numberOfRowsInComponent:)", picker.value, .int(component))
      return (answer?.answer(estimating: AppListSource.usualCount, "rows") ?? AppListSource.usualCount).saturatedInt
    }
  }

  private static let code: String = """
    weak var dataSource: AnyObject? { didSet { reloadAllComponents() } }
    weak var delegate: AnyObject? { didSet { reloadAllComponents() } }
    func reloadComponent(_ component: Int) { reloadAllComponents() }
    """
}
