//! What a script that reads the release's JSON may rely on.

use std::mem::discriminant;

use serde_json::Value;

/// The ways in which `new` breaks the promise of `old`. Every field must remain, with its type, and
/// so must everything that has a name. Only the fields in `same` must keep their values, since a
/// later release may reword a sentence or find another counterexample.
pub fn breaches(old: &Value, new: &Value, same: &[String]) -> Vec<String> {
    let mut contract = Contract { same, breaches: Vec::new() };
    contract.compare("", old, new, false);
    contract.breaches
}

struct Contract<'a> {
    same: &'a [String],
    breaches: Vec<String>,
}

impl Contract<'_> {
    fn compare(&mut self, path: &str, old: &Value, new: &Value, within_same: bool) {
        let field = path.rsplit('/').next().unwrap_or_default();
        let same = within_same || self.same.iter().any(|name| name == field);
        match (old, new) {
            // Its keys are data: the sources of grids that this hunt happened to reach.
            (Value::Object(old), Value::Object(new)) if field == "coverage" => {
                self.compare_kinds(path, old.values().next(), new.values());
            }
            (Value::Object(old), Value::Object(new)) => {
                for (key, old) in old {
                    self.compare_found(&format!("{path}/{key}"), old, new.get(key), same);
                }
            }
            (Value::Array(old), Value::Array(new)) if !same => self.compare_lists(path, old, new),
            _ if same && old != new => self.breaches.push(format!("{path} was {old}, is {new}")),
            (Value::Null, _) => {}
            _ if discriminant(old) != discriminant(new) || (is_whole(old) && !is_whole(new)) => {
                self.breaches.push(format!("{path} was like {old}, is {new}"));
            }
            _ => {}
        }
    }

    fn compare_lists(&mut self, path: &str, old: &[Value], new: &[Value]) {
        for (index, item) in old.iter().enumerate() {
            if let Some(name) = item["name"].as_str() {
                let namesake = new.iter().find(|other| other["name"] == name);
                self.compare_found(&format!("{path}/[{name}]"), item, namesake, false);
            } else if item.is_object() {
                self.compare_found(&format!("{path}/{index}"), item, new.get(index), false);
            } else if path.ends_with("/pitfalls") {
                let kept = new.iter().find(|other| *other == item);
                self.compare_found(&format!("{path}/{item}"), item, kept, false);
            }
        }
        self.compare_kinds(path, old.first().filter(|item| !item.is_object()), new);
    }

    fn compare_kinds<'v>(
        &mut self,
        path: &str,
        model: Option<&Value>,
        items: impl IntoIterator<Item = &'v Value>,
    ) {
        let Some(model) = model else { return };
        for item in items {
            self.compare(&format!("{path}/*"), model, item, false);
        }
    }

    fn compare_found(&mut self, path: &str, old: &Value, new: Option<&Value>, same: bool) {
        match new {
            Some(new) => self.compare(path, old, new, same),
            None => self.breaches.push(format!("{path} is gone")),
        }
    }
}

fn is_whole(value: &Value) -> bool {
    value.is_i64() || value.is_u64()
}

#[test]
fn additions_and_rewording_are_allowed_and_losses_are_not() {
    use serde_json::json;
    let old = json!({"runs": 1, "all": [{"name": "a", "size": "2x3", "pitfalls": ["p"]}], "hints": ["x"]});
    let count = |pointer: &str, value: Value| {
        let mut new = old.clone();
        *new.pointer_mut(pointer).unwrap() = value;
        breaches(&old, &new, &["size".to_owned()]).len()
    };
    assert_eq!(count("/runs", json!(9)), 0);
    assert_eq!(count("/hints", json!(["y", "z"])), 0);
    assert_eq!(count("/all", json!([{"name": "b"}, old["all"][0]])), 0);
    assert_eq!(count("/runs", json!("1")), 1);
    assert_eq!(count("/runs", json!(1.5)), 1);
    assert_eq!(count("/hints", json!([1])), 1);
    assert_eq!(count("/all/0/name", json!("b")), 1);
    assert_eq!(count("/all/0/size", json!("3x2")), 1);
    assert_eq!(count("/all/0/pitfalls", json!(["q"])), 1);
    assert_eq!(count("", json!({})), 3);
}
