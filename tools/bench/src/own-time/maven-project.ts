import { crashEvent, forEachFee, workflow, type BenchProject } from './bench-project.js';

const [MAIN, TEST] = ['src/main/java/shop', 'src/test/java/shop'];

function dependency(group: string, artifact: string, scope = 'compile'): string {
  return `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><scope>${scope}</scope></dependency>`;
}

function starter(name: string, scope?: string): string {
  return dependency('org.springframework.boot', `spring-boot-starter-${name}`, scope);
}

function prices(average: string): string {
  return `package shop;

import java.util.List;
import org.springframework.web.bind.annotation.*;

@RestController
public class Prices {
  @PostMapping("/average")
  public int average(@RequestBody List<Integer> prices) {
    int sum = prices.stream().mapToInt(Integer::intValue).sum();
    return ${average};
  }
}
`;
}

function unitTest(name: string, call: string, expected: number): string {
  return `package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ${name} {
  @Test
  void givesTheRightAmount() {
    assertEquals(${expected}, ${call});
  }
}
`;
}

export const mavenProject: BenchProject = {
  files: {
    '.gitignore': 'target/\n',
    ...workflow('mvn -B test'),
    'pom.xml': `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>3.3.5</version>
    <relativePath/>
  </parent>
  <groupId>example</groupId>
  <artifactId>shop</artifactId>
  <version>1.0.0</version>
  <properties><java.version>17</java.version></properties>
  <dependencies>
    ${starter('web')}
    ${starter('validation')}
    ${starter('jdbc')}
    ${dependency('com.h2database', 'h2', 'runtime')}
    ${starter('test', 'test')}
  </dependencies>
</project>
`,
    [`${MAIN}/Shop.java`]: `package shop;

@org.springframework.boot.autoconfigure.SpringBootApplication
public class Shop {
  public static void main(String[] args) {
    org.springframework.boot.SpringApplication.run(Shop.class, args);
  }
}
`,
    [`${MAIN}/Prices.java`]: prices('sum / prices.size()'),
    [`${TEST}/ShopTest.java`]: `package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

@org.springframework.boot.test.context.SpringBootTest
class ShopTest {
  @org.springframework.beans.factory.annotation.Autowired Prices prices;

  @org.junit.jupiter.api.Test
  void averagesPrices() {
    assertEquals(3, prices.average(java.util.List.of(2, 4)));
  }
}
`,
    ...forEachFee((fee) => ({
      [`${MAIN}/Fee${fee}.java`]: `package shop;

class Fee${fee} {
  static int add(int price) {
    return price + ${fee};
  }
}
`,
      [`${TEST}/Fee${fee}Test.java`]: unitTest(`Fee${fee}Test`, `Fee${fee}.add(1)`, fee + 1),
    })),
  },
  event: crashEvent(
    'java',
    { type: 'ArithmeticException', module: 'java.lang', value: '/ by zero' },
    { module: 'shop.Prices', filename: 'Prices.java', function: 'average', lineno: 11 },
  ),
  fix: {
    [`${MAIN}/Prices.java`]: prices('sum / Math.max(prices.size(), 1)'),
    [`${TEST}/PricesTest.java`]: unitTest(
      'PricesTest',
      'new Prices().average(java.util.List.of())',
      0,
    ),
  },
  testFile: `${TEST}/PricesTest.java`,
  commands: /\bmvn '?-(?!v\b|-version)/,
};
