import Interpreter
import TouchEngine
import UIKitModel

/// Puts a list's questions to its data source and its delegate, whichever objects those are at the time.
final class AppListSource: ListSource {
  /// What an unknown number of items is taken for.
  static var usualCount: Double { 20 }
  /// Each item's size is asked for at every reload.
  private static var mostItems: Int { 10_000 }

  unowned let view: ListView
  unowned let runtime: AppRuntime

  init(of view: ListView, in runtime: AppRuntime) {
    self.view = view
    self.runtime = runtime
  }

  var list: AppObject { runtime.object(view) }
  var dataSource: AppObject { list["dataSource"] }
  var delegate: AppObject { list["delegate"] }
  private var isTable: Bool { view is TableView }

  /// What most of its delegates' methods are named.
  var methodName: String { isTable ? "tableView" : "collectionView" }

  /// Such as `tableView(_:didSelectRowAt:)`, for `didSelect`.
  private func selector(_ stem: String) -> String {
    isTable ? "tableView(_:\(stem)RowAt:)" : "collectionView(_:\(stem)ItemAt:)"
  }

  // MARK: Contents

  func itemCounts() -> [Int] {
    guard !dataSource.isUnknown else { return [Int(Self.usualCount)] }
    let sections = dataSource.send("numberOfSections(in:)", list.value)?.answer(estimating: 1, "section") ?? 1
    let question = isTable ? "tableView(_:numberOfRowsInSection:)" : "collectionView(_:numberOfItemsInSection:)"
    var room = Self.mostItems
    return (0..<sections.rounded().clamped(0, Double(Self.mostItems)).saturatedInt).map { section in
      let answer =
        dataSource.send(question, list.value, .int(section))?.answer(estimating: Self.usualCount, "items") ?? 0
      let count = max(0, answer.saturatedInt)
      if count > room { runtime.noteUnmodelled("a list of more than 10,000 items", on: view) }
      let kept = min(count, room)
      room -= kept
      return kept
    }
  }

  func shape(forCounts counts: [Int]) -> ListShape {
    (view as? TableView).map { shape(of: $0, counts: counts) } ?? collectionShape(counts: counts)
  }

  func view(for element: ListElement) -> View? {
    switch element {
    case .cell(let path):
      let cell = dataSource.send(selector("cellFor"), list.value, runtime.appValue(path))
      cell?.send("_updateConfiguration()")
      if let view = cell?.view { return view }
      if cell != nil {
        runtime.machine.guess(Guess("assumed to be a plain cell"), at: runtime.machine.unknownResult, about: [view])
      }
      return list.send("_plainCell()")?.view
    case .header(let section): return list.send("_strip(isHeader:section:)", .bool(true), .int(section))?.view
    case .footer(let section): return list.send("_strip(isHeader:section:)", .bool(false), .int(section))?.view
    }
  }

  func didReloadWithoutEnd() {
    runtime.machine.note(
      .limit, at: nil, "each reload of this list leads to another, so the rest are ignored", about: [view])
  }

  // MARK: Selection

  private func ask(_ stem: String, about path: ItemPath) -> AppObject? {
    delegate.send(selector(stem), list.value, runtime.appValue(path))
  }

  func actsOnSelection(of cell: View) -> Bool {
    let hasMethod = ["didSelect", "performPrimaryActionFor"].contains { delegate.ownMethod(selector($0)) != nil }
    return hasMethod || !runtime.object(cell)["_onSelection"].isNil
  }

  func mayHighlight(_ path: ItemPath) -> Bool { ask("shouldHighlight", about: path)?.answer(usually: true) ?? true }

  func pathToSelect(for path: ItemPath) -> ItemPath? {
    guard isTable else { return ask("shouldSelect", about: path)?.answer(usually: true) == false ? nil : path }
    guard let answer = ask("willSelect", about: path) else { return path }
    return answer.isUnknown ? (answer.answer(usually: true) ? path : nil) : answer.path
  }

  func mayDeselect(_ path: ItemPath) -> Bool {
    guard isTable else { return ask("shouldDeselect", about: path)?.answer(usually: true) ?? true }
    return ask("willDeselect", about: path)?.isNil != true
  }

  func tell(_ news: ListNews, about path: ItemPath, cell: View?) {
    let indexPath = runtime.appValue(path)
    switch news {
    case .willDisplay, .didEndDisplaying:
      let selector = isTable ? "tableView(_:\(news):forRowAt:)" : "collectionView(_:\(news):forItemAt:)"
      delegate.send(selector, list.value, runtime.appValue(ModelValue(cell)), indexPath)
    case .didHighlight, .didUnhighlight, .willBeginEditing, .didEndEditing:
      delegate.send(selector("\(news)"), list.value, indexPath)
    case .didDeselect: delegate.send(selector("didDeselect"), with: [list.value, indexPath], isRecorded: true)
    case .didSelect:
      cell.map(runtime.object)?["_onSelection"].call()
      delegate.send(selector("didSelect"), with: [list.value, indexPath], isRecorded: true)
      guard ask("canPerformPrimaryActionFor", about: path)?.answer(usually: true) ?? !view.isBeingEdited else { return }
      delegate.send(selector("performPrimaryActionFor"), with: [list.value, indexPath], isRecorded: true)
    }
  }
}
