import { execa } from 'execa';
import { crashEvent, FEES, forEachFee, workflow, type BenchProject } from './bench-project.js';

function prices(count: string): string {
  return `#[derive(serde::Deserialize)]
pub struct Basket {
    pub prices: Vec<usize>,
}

pub fn average(prices: &[usize]) -> usize {
    prices.iter().sum::<usize>() / ${count}
}
`;
}

function averageTest(name: string, list: string, expected: number): string {
  return `#[test]
fn ${name}() {
    assert_eq!(shop::prices::average(&[${list}]), ${expected});
}
`;
}

export const cargoProject: BenchProject = {
  files: {
    '.gitignore': '/target\n',
    ...workflow('cargo fmt --check', 'cargo clippy --all-targets', 'cargo test'),
    'Cargo.toml': `[package]
name = "shop"
version = "1.0.0"
edition = "2021"
resolver = "3"

[dependencies]
anyhow = "1"
chrono = "0.4"
clap = { version = "4", features = ["derive"] }
regex = "1"
serde = { version = "1", features = ["derive"] }
serde_json = "1"
tracing = "0.1"
`,
    'src/lib.rs': [...FEES.map((fee) => `fee${fee}`), 'prices']
      .toSorted()
      .map((name) => `pub mod ${name};\n`)
      .join(''),
    'src/main.rs': `use clap::Parser;

#[derive(Parser)]
struct Arguments {
    basket: String,
}

fn main() -> anyhow::Result<()> {
    let basket: shop::prices::Basket = serde_json::from_str(&Arguments::parse().basket)?;
    println!("{}", shop::prices::average(&basket.prices));
    Ok(())
}
`,
    'src/prices.rs': prices('prices.len()'),
    'tests/prices.rs': averageTest('averages_prices', '2, 4', 3),
    ...forEachFee((fee) => ({
      [`src/fee${fee}.rs`]: `pub fn add(price: usize) -> usize {
    price + ${fee}
}

#[cfg(test)]
mod tests {
    #[test]
    fn adds_the_fee() {
        assert_eq!(super::add(1), ${fee + 1});
    }
}
`,
    })),
  },
  async prepare(dir) {
    await execa('cargo', ['generate-lockfile'], { cwd: dir });
    return [];
  },
  event: crashEvent(
    'native',
    { type: 'panic', value: 'attempt to divide by zero' },
    {
      function: 'shop::prices::average',
      filename: 'prices.rs',
      abs_path: '/app/src/prices.rs',
      lineno: 7,
    },
  ),
  fix: {
    'src/prices.rs': prices('prices.len().max(1)'),
    'tests/empty.rs': averageTest('an_empty_basket_averages_zero', '', 0),
  },
  testFile: 'tests/empty.rs',
  commands: /\bcargo (fetch|build|test|clippy|fmt)\b|\brustfmt --|\/target\/debug\/deps\//,
};
