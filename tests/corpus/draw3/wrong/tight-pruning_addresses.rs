pub struct Solution;

impl Solution {
    pub fn restore_ip_addresses(s: String) -> Vec<String> {
        let digits: Vec<u32> = s.chars().map(|c| c.to_digit(10).unwrap()).collect();
        let mut res = vec![];
        Self::dfs(&digits, &mut vec![], &mut res);
        res
    }

    fn dfs(rest: &[u32], path: &mut Vec<String>, res: &mut Vec<String>) {
        let need = 4 - path.len();
        if need == 0 && rest.is_empty() {
            res.push(path.join("."));
            return;
        }
        if rest.len() < need || rest.len() >= need * 3 {
            return;
        }
        let mut num = 0;
        for i in 0..rest.len().min(3) {
            num = num * 10 + rest[i];
            if num > 255 {
                break;
            }
            path.push(num.to_string());
            Self::dfs(&rest[i + 1..], path, res);
            path.pop();
            if num == 0 {
                break;
            }
        }
    }
}
