import queens.search as search

if __name__ == "__main__":
    print("ways:", search.count(int(input("n? ")), []))
