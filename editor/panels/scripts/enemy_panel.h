// The Enemies dock: a level's enemy types, and the fields, phases and orders of one.
#pragma once

#include "editor/forms/record_form.h"

#include <QWidget>

class QLabel;

namespace gloam {

class Document;
class LibraryBar;

class EnemyPanel : public QWidget {
    Q_OBJECT

public:
    explicit EnemyPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& m_document;
    LibraryBar* m_library;
    RecordForm m_form;
    QLabel* m_hint;
};

} // namespace gloam
