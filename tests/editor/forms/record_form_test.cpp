#include "core/level/level.h"
#include "core/schema/describe.h"
#include "editor/forms/record_form.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QComboBox>

namespace gloam {

struct FormLeaf {
    Expression size{"1"};
    Properties properties;

    static const Schema& schema()
    {
        static const Schema schema =
            describe<FormLeaf>("leaf", "Leaf", {field(&FormLeaf::size, "size", "Size").usefulFrom(1)});
        return schema;
    }
};

struct FormTree {
    List<FormLeaf> list;
    Dictionary<FormLeaf> named;
    Box region;
    std::string pattern = "gone";
    Properties properties;

    static const Schema& schema()
    {
        static const Schema schema =
            describe<FormTree>("tree", "Tree",
                               {field(&FormTree::list, "list", "List"), field(&FormTree::named, "named", "Named"),
                                field(&FormTree::region, "region", "Region"),
                                field(&FormTree::pattern, "pattern", "Pattern").refersTo(Reference::Pattern)});
        return schema;
    }
};

using test::child;

class RecordFormTest : public QObject {
    Q_OBJECT

    FormTree m_tree;
    Level m_level;
    std::unique_ptr<RecordForm> m_form;

    void display() { m_form->display({ConstRecord::of(m_tree)}, m_level); }
    QWidget& row(const QString& path) const { return *child(*m_form, path + ":label").parentWidget(); }

private Q_SLOTS:
    void init()
    {
        m_tree = {};
        m_level.patterns["ring"] = {};
        m_form = std::make_unique<RecordForm>([this](const RecordEdit& edit) {
            edit.apply(Record::of(m_tree));
            display();
        });
        display();
        test::showActive(*m_form);
    }

    void cleanup() { m_form.reset(); }

    void recordsInAListAreAddedEditedAndRemoved()
    {
        test::click(child(row("list"), "add"));
        test::click(child(row("list"), "add"));
        test::enter(child(*m_form, "list[1].size"), "2 * i");
        test::click(child(row("list"), "delete"));
        QCOMPARE(m_tree.list.size(), 1);
        QCOMPARE(m_tree.list[0].size.text, "2 * i");
        QCOMPARE(child<QLineEdit>(*m_form, "list[0].size").text(), "2 * i");
    }

    void recordsInADictionaryAreAddedByName()
    {
        test::enter(child(*m_form, "named"), "left");
        test::enter(child(*m_form, "named.left.size"), "2,5");
        QCOMPARE(m_tree.named["left"].size.text, "2.5");
    }

    void tabReachesAddedRowsInTheirPlace()
    {
        QWidget& add = child(row("list"), "add");
        test::click(add);
        add.setFocus();
        QApplication::processEvents();
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "list[0].size");
    }

    void everyFieldThatCanBeLeftEmptyHasAFallback()
    {
        List<const Schema*> schemas{&Level::schema()};
        for (qsizetype next = 0; next < schemas.size(); ++next) {
            for (const Field& field : schemas[next]->fields) {
                if (field.children && !schemas.contains(&field.children->schema()))
                    schemas.append(&field.children->schema());
                if (field.isOptional || field.type == FieldType::Expression)
                    QVERIFY2(field.fallback(schemas[next]->defaults(), ConstRecord::of(m_level)) != Fallback(),
                             field.label);
            }
        }
        QVERIFY(schemas.contains(&Step::schema()));
    }

    void aRegionIsAddedResizedAndRemoved()
    {
        test::click(child(row("region"), "add"));
        test::enter(child(*m_form, "region.x"), "10");
        QCOMPARE(m_tree.region.min.x, 10.0);
        QCOMPARE(m_tree.region.size(), (Vec2{128, 128}));
        test::click(child(row("region"), "close"));
        QVERIFY(m_tree.region.isEmpty());
    }

    void aMissingReferenceIsShownAsMissingUntilAnotherIsChosen()
    {
        auto& box = child<QComboBox>(*m_form, "pattern");
        QCOMPARE(box.currentText(), "gone (missing)");
        QTest::keyClick(&box, Qt::Key_Up);
        QCOMPARE(m_tree.pattern, "ring");
        QCOMPARE(box.count(), 2);
    }
};

GLOAM_SUITE(RecordFormTest)

} // namespace gloam

#include "record_form_test.moc"
