// Shows and edits the selected objects, or the level's own settings while nothing is selected.
#pragma once

#include "core/level/object.h"
#include "editor/forms/record_form.h"
#include "editor/ui/lazy_refresh.h"

#include <QWidget>

class QLabel;

namespace gloam {

class Document;
class ScrollPane;

class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    void refresh();
    void commit(const RecordEdit& edit);
    QString headingFor(const std::vector<ConstRecord>& records, bool isLocked) const;

    Document& m_document;
    QLabel* m_heading;
    RecordForm m_form;
    ScrollPane* m_pane;
    List<Id> m_ids; // those that the form shows, which can lag behind the selection
    LazyRefresh m_refresh;
};

} // namespace gloam
