#include "editor/tools/commands/drawn_fields.h"

#include "editor/document/document.h"
#include "editor/tools/gestures/chain_tools.h"
#include "editor/tools/gestures/measure_tools.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/ui/field_label.h"

namespace gloam {
namespace {

DrawnField drawnField(ToolHost& host, Id id, const Field& field)
{
    const QString label = fieldLabel(field);
    const auto set = [=, &host, &field](const Value& value) {
        host.perform([&] {
            host.bench().document.editRecords(changeText(field), {id},
                                              [&](Record record) { field.set(record, value); });
        });
    };
    const auto drawPath = [=, &host, &field] { host.borrow(std::make_unique<PathTool>(host.bench(), id, field)); };
    const auto drawRegion = [=, &host] {
        const QString prompt = ToolHost::tr("Drag out the region. Esc cancels.");
        host.borrow(std::make_unique<RegionTool>(host.bench(), prompt, [=](const Box& box) {
            if (!box.isEmpty())
                set(box);
        }));
    };

    DrawnField drawn{label, drawRegion};
    if (field.type == FieldType::Points)
        drawn.draw = drawPath;
    const ConstRecord record = host.bench().document.record(id);
    if (const Value unset = field.get(record.schema->defaults()); field.get(record) != unset)
        drawn.clear = [=] { set(unset); };
    return drawn;
}

} // namespace

std::vector<DrawnField> drawnFields(ToolHost& host)
{
    const Document& document = host.bench().document;
    if (document.selection().size() != 1 || !document.isEditable(document.selection().first()))
        return {};
    const Id id = document.selection().first();
    const ConstRecord record = document.record(id);
    std::vector<DrawnField> fields;
    for (const Field& field : record.schema->fields) {
        const bool isDrawn = field.type == FieldType::Points || field.type == FieldType::Region;
        if (isDrawn && !field.isRequired && field.applies(record))
            fields.push_back(drawnField(host, id, field));
    }
    return fields;
}

} // namespace gloam
